package wigeon.engine.step.recipe;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Optional;
import wigeon.engine.expression.Expression;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;

/** How the values of a new column are worked out. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Arithmetic.class, name = "arithmetic"),
    @JsonSubTypes.Type(value = PartOfDate.class, name = "part_of_date"),
    @JsonSubTypes.Type(value = TimeBetween.class, name = "time_between"),
    @JsonSubTypes.Type(value = ExtractText.class, name = "extract_text"),
    @JsonSubTypes.Type(value = CombineText.class, name = "combine_text"),
    @JsonSubTypes.Type(value = IfThen.class, name = "if_then"),
    @JsonSubTypes.Type(value = Bins.class, name = "bins"),
    @JsonSubTypes.Type(value = GroupFigure.class, name = "group_figure"),
    @JsonSubTypes.Type(value = ShareOfTotal.class, name = "share_of_total"),
    @JsonSubTypes.Type(value = Rank.class, name = "rank"),
    @JsonSubTypes.Type(value = InSequence.class, name = "in_sequence"),
    @JsonSubTypes.Type(value = RowNumber.class, name = "row_number"),
    @JsonSubTypes.Type(value = EarlierPeriod.class, name = "earlier_period"),
    @JsonSubTypes.Type(value = MovingFigure.class, name = "moving_figure"),
    @JsonSubTypes.Type(value = DateFromParts.class, name = "date_from_parts"),
    @JsonSubTypes.Type(value = TypedFormula.class, name = "formula")
})
public sealed interface Recipe
        permits Arithmetic,
                PartOfDate,
                TimeBetween,
                ExtractText,
                CombineText,
                IfThen,
                Bins,
                GroupFigure,
                ShareOfTotal,
                Rank,
                InSequence,
                RowNumber,
                EarlierPeriod,
                MovingFigure,
                DateFromParts,
                TypedFormula {

    /** The heading of its card. */
    String title();

    Expression value(Input input);

    /** Its own format, in place of the one that the value takes from its columns. */
    default Optional<ColumnFormat> format(Input input) {
        return Optional.empty();
    }

    String sentence();

    /** A name for the column until the user gives it one. */
    String suggestedName();

    Recipe renamed(Rename rename);
}
