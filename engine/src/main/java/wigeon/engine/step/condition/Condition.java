package wigeon.engine.step.condition;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.stream.Stream;
import wigeon.engine.expression.Expression;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;

/** A test that each row passes or fails. */
@JsonTypeInfo(use = JsonTypeInfo.Id.DEDUCTION)
@JsonSubTypes({
    @JsonSubTypes.Type(Comparison.class),
    @JsonSubTypes.Type(Conditions.class),
    @JsonSubTypes.Type(AnyColumn.class)
})
public sealed interface Condition permits Comparison, Conditions, AnyColumn {
    /** Yes for rows that pass, and no or missing for the rest. */
    Expression test(Input input);

    String sentence();

    /** The names of the columns that it tests. */
    Stream<String> columns();

    Condition renamed(Rename rename);
}
