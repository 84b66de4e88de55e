package wigeon.engine.step;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/**
 * One card in the list of steps. A step holds what the user entered, finished or not: an empty column name is a choice
 * not yet made.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "step")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Filter.class, name = "filter"),
    @JsonSubTypes.Type(value = Summarise.class, name = "summarise"),
    @JsonSubTypes.Type(value = Sort.class, name = "sort"),
    @JsonSubTypes.Type(value = ChooseColumns.class, name = "choose_columns"),
    @JsonSubTypes.Type(value = HideColumns.class, name = "hide_columns"),
    @JsonSubTypes.Type(value = RenameColumn.class, name = "rename_column"),
    @JsonSubTypes.Type(value = FirstRows.class, name = "first_rows"),
    @JsonSubTypes.Type(value = NewColumn.class, name = "new_column"),
    @JsonSubTypes.Type(value = RemoveDuplicates.class, name = "remove_duplicates"),
    @JsonSubTypes.Type(value = ChangeColumns.class, name = "change_columns"),
    @JsonSubTypes.Type(value = CorrectCells.class, name = "correct_cells"),
    @JsonSubTypes.Type(value = SplitColumn.class, name = "split_column"),
    @JsonSubTypes.Type(value = Expand.class, name = "expand"),
    @JsonSubTypes.Type(value = ShowDuplicates.class, name = "show_duplicates"),
    @JsonSubTypes.Type(value = Check.class, name = "check"),
    @JsonSubTypes.Type(value = TopRows.class, name = "top_rows"),
    @JsonSubTypes.Type(value = FillPeriods.class, name = "fill_periods"),
    @JsonSubTypes.Type(value = FormatColumns.class, name = "format"),
    @JsonSubTypes.Type(value = RandomSample.class, name = "random_sample"),
    @JsonSubTypes.Type(value = Join.class, name = "join"),
    @JsonSubTypes.Type(value = Append.class, name = "append"),
    @JsonSubTypes.Type(value = CompareWith.class, name = "compare_with"),
    @JsonSubTypes.Type(value = PivotWider.class, name = "pivot_wider"),
    @JsonSubTypes.Type(value = PivotLonger.class, name = "pivot_longer"),
    @JsonSubTypes.Type(value = SqlStep.class, name = "sql"),
    @JsonSubTypes.Type(value = SwitchedOff.class, name = "switched_off")
})
public sealed interface Step
        permits Filter,
                Summarise,
                Sort,
                ChooseColumns,
                HideColumns,
                RenameColumn,
                FirstRows,
                NewColumn,
                RemoveDuplicates,
                ChangeColumns,
                CorrectCells,
                SplitColumn,
                Expand,
                ShowDuplicates,
                Check,
                TopRows,
                FillPeriods,
                FormatColumns,
                RandomSample,
                Join,
                Append,
                CompareWith,
                PivotWider,
                PivotLonger,
                SqlStep,
                SwitchedOff {

    /** The card's heading. */
    String title();

    /** What the step does, in words that follow its title. */
    String sentence();

    /** The same, in words that suit the types of the columns that reach the step. */
    default String sentence(Schema input) {
        return sentence();
    }

    /** Throws {@link Unfinished} while there is a blank to fill in, and a {@link Problem} if it cannot work. */
    Relation apply(Input input);

    /** The step with every mention of a column under its new name. */
    Step renamed(Rename rename);

    /** The names that the step gives to columns. */
    default List<String> newNames() {
        return List.of();
    }

    /** The step with another column in place of one that has gone. */
    default Step replaced(Rename rename) {
        return renamed(rename);
    }

    /** The columns that the step merely passes on, each with the name that it has then. */
    default List<Rename> passesOn() {
        return List.of();
    }

    /** Each name that the step gives a column, by what it gives it to: a column, or a place in a list of some length. */
    default Map<String, String> namesGiven(Schema input) {
        Map<String, String> names = new LinkedHashMap<>();
        passesOn().forEach(column -> names.put(column.from(), column.to()));
        if (names.isEmpty()) {
            newNames()
                    .forEach(
                            name -> names.put(names.size() + " of " + newNames().size(), name));
        }
        return names;
    }
}
