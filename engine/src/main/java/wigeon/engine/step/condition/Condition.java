package wigeon.engine.step.condition;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.stream.Stream;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;

/** A test that each row passes or fails. */
@JsonTypeInfo(use = JsonTypeInfo.Id.DEDUCTION)
@JsonSubTypes({@JsonSubTypes.Type(Comparison.class), @JsonSubTypes.Type(Conditions.class)})
public sealed interface Condition permits Comparison, Conditions {
    /** SQL that is true for rows that pass, and false or NULL for the rest. It needs no brackets beside AND or OR. */
    String sql(Input input);

    String sentence();

    Condition renamed(Rename rename);

    Stream<String> columns();
}
