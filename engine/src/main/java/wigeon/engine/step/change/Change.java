package wigeon.engine.step.change;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import wigeon.engine.expression.Expression;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;

/** What is done to the values of each of some columns. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = CleanText.class, name = "clean_text"),
    @JsonSubTypes.Type(value = ReplaceText.class, name = "replace_text"),
    @JsonSubTypes.Type(value = ReplaceValues.class, name = "replace_values"),
    @JsonSubTypes.Type(value = ChangeType.class, name = "change_type"),
    @JsonSubTypes.Type(value = FillMissing.class, name = "fill_missing")
})
public sealed interface Change permits CleanText, ReplaceText, ReplaceValues, ChangeType, FillMissing {

    /** The heading of its card. */
    String title();

    /** Words that follow the columns' names. */
    String sentence();

    Expression value(Column column, Input input);

    default Change renamed(Rename rename) {
        return this;
    }
}
