package wigeon.ui.steps.editor;

import java.util.List;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.Append;
import wigeon.engine.step.Check;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.CompareWith;
import wigeon.engine.step.CorrectCells;
import wigeon.engine.step.Expand;
import wigeon.engine.step.FillPeriods;
import wigeon.engine.step.Filter;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.FormatColumns;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.Join;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.PivotLonger;
import wigeon.engine.step.PivotWider;
import wigeon.engine.step.RandomSample;
import wigeon.engine.step.RemoveDuplicates;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.ShowDuplicates;
import wigeon.engine.step.Sort;
import wigeon.engine.step.SplitColumn;
import wigeon.engine.step.SqlStep;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.TopRows;
import wigeon.engine.step.change.ChangeType;
import wigeon.engine.step.change.CleanText;
import wigeon.engine.step.change.FillMissing;
import wigeon.engine.step.change.ReplaceText;
import wigeon.engine.step.change.ReplaceValues;
import wigeon.engine.step.check.Rule;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Periods;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.Operand;
import wigeon.ui.steps.cleaning.ChangeEditors;
import wigeon.ui.steps.cleaning.CheckEditor;
import wigeon.ui.steps.cleaning.CleaningEditors;
import wigeon.ui.steps.cleaning.ReplaceValuesEditor;
import wigeon.ui.steps.form.EditorGroup;
import wigeon.ui.steps.form.EditorKind;
import wigeon.ui.steps.recipe.RecipeKinds;

/** Every kind of step with its editor. The menus and the cards know no others. */
public final class StepKinds {
    public static final EditorKind<Step> FILTER = EditorKind.<Step, Filter>of(
                    Filter.class,
                    "Filter",
                    "where, subset, keep rows, remove rows, exclude",
                    columns -> Filter.keep(Comparison.BLANK),
                    FilterEditor::of)
            .withShortcut("Shortcut+Shift+F");
    public static final EditorKind<Step> SUMMARISE = EditorKind.<Step, Summarise>of(
                    Summarise.class,
                    "Group and summarise",
                    "summarize, aggregate, group by, count, sum, total, subtotal, mean, average",
                    columns -> Summarise.by(List.of(""), Measure.rows(columns.unusedName("rows"))),
                    SummariseEditor::of)
            .withShortcut("Shortcut+Shift+G");
    private static final EditorKind<Step> NEW_COLUMN = EditorKind.<Step, NewColumn>of(
                    NewColumn.class,
                    "New column",
                    "add column, mutate, calculate",
                    columns ->
                            NewColumnEditor.named(RecipeKinds.ARITHMETIC.blank().apply(columns), columns, List.of()),
                    NewColumnEditor::of)
            .withShortcut("Shortcut+Shift+N");

    /** In the sections of the menus. Those in the first have buttons of their own. */
    public static final List<EditorGroup<Step>> ALL = List.of(
            EditorGroup.of("Usual", FILTER, SUMMARISE, NEW_COLUMN),
            EditorGroup.of(
                    "Rows",
                    EditorKind.<Step, Sort>of(
                                    Sort.class,
                                    "Sort",
                                    "order by, arrange, ascending, descending",
                                    columns -> Sort.by("", false),
                                    RowEditors::sort)
                            .withShortcut("Shortcut+Shift+T"),
                    EditorKind.of(
                            FirstRows.class,
                            "First rows",
                            "head, limit",
                            columns -> new FirstRows(20),
                            RowEditors::first),
                    EditorKind.of(
                            TopRows.class,
                            "Top rows of each group",
                            "largest, smallest, best, slice",
                            columns -> new TopRows(5, new SortKey("", true), List.of()),
                            RowEditors::top),
                    EditorKind.of(
                            RandomSample.class,
                            "Random sample",
                            "",
                            columns -> new RandomSample(1000, 1),
                            RowEditors::sample),
                    EditorKind.of(
                            FillPeriods.class,
                            "Fill in missing periods",
                            "gaps, complete, missing months, missing days, dates, calendar, resample",
                            columns -> new FillPeriods(Periods.among(columns), List.of(), List.of(), false),
                            FillPeriodsEditor::of)),
            EditorGroup.of(
                    "Columns",
                    EditorKind.<Step, ChooseColumns>of(
                                    ChooseColumns.class,
                                    "Choose, reorder or rename columns",
                                    "select, keep, move",
                                    columns -> ChooseColumns.of(columns.names()),
                                    ColumnEditors::choose)
                            .withShortcut("Shortcut+Shift+K"),
                    EditorKind.of(
                            HideColumns.class,
                            "Hide columns",
                            "drop, remove, delete",
                            columns -> new HideColumns(List.of()),
                            ColumnEditors::hide),
                    EditorKind.of(
                            RenameColumn.class,
                            "Rename a column",
                            "",
                            columns -> new RenameColumn("", ""),
                            ColumnEditors::rename),
                    ChangeEditors.kind(
                            ChangeType.class,
                            new ChangeType(ColumnType.TEXT, false),
                            "convert, cast, as number, as date, as text",
                            type -> true,
                            ChangeEditors::changeType),
                    EditorKind.of(
                            FormatColumns.class,
                            "Format numbers or dates",
                            "currency, pounds, euros, dollars, percent, decimals, thousands, show as",
                            columns -> new FormatColumns(List.of(), null),
                            ColumnEditors::format)),
            EditorGroup.of(
                    "Clean",
                    ChangeEditors.kind(
                            ReplaceValues.class,
                            ReplaceValues.of(),
                            "similar spellings, typos, cluster, recode, merge values, map",
                            type -> type != ColumnType.OTHER,
                            ReplaceValuesEditor::of),
                    ChangeEditors.kind(
                            CleanText.class,
                            new CleanText(CleanText.Cleaning.TRIM),
                            "trim, tidy, spaces, upper case, lower case, capitals, accents",
                            type -> type == ColumnType.TEXT,
                            ChangeEditors::clean),
                    ChangeEditors.kind(
                            ReplaceText.class,
                            new ReplaceText("", ""),
                            "substitute",
                            type -> type == ColumnType.TEXT,
                            ChangeEditors::replaceText),
                    ChangeEditors.kind(
                            FillMissing.class,
                            new FillMissing(Operand.BLANK),
                            "blank, empty, null, na, coalesce",
                            type -> true,
                            ChangeEditors::fillMissing),
                    EditorKind.of(
                            CorrectCells.class,
                            "Correct a cell",
                            "edit, fix, change a value",
                            columns -> new CorrectCells(List.of()),
                            CleaningEditors::corrections),
                    EditorKind.of(
                            RemoveDuplicates.class,
                            "Remove duplicates",
                            "distinct, unique, deduplicate",
                            columns -> new RemoveDuplicates(List.of()),
                            RowEditors::duplicates)),
            EditorGroup.of(
                    "Check",
                    EditorKind.of(
                            Check.class,
                            "Check",
                            "validate, assert, test, rule, unique, never missing, range",
                            columns -> new Check(new Rule.Unique(List.of())),
                            CheckEditor::of),
                    EditorKind.of(
                            ShowDuplicates.class,
                            "Show duplicates",
                            "find duplicates, repeated, keep duplicates",
                            columns -> new ShowDuplicates(List.of(), columns.unusedName("copies")),
                            CleaningEditors::duplicates)),
            EditorGroup.of(
                    "Combine",
                    EditorKind.<Step, Join>of(
                                    Join.class,
                                    "Join a file or table",
                                    "lookup, look up, vlookup, xlookup, merge, match, as of, range, cross join",
                                    columns -> new Join(null, Join.Kind.LEFT, List.of(), List.of()),
                                    JoinEditor::join)
                            .withShortcut("Shortcut+Shift+J"),
                    EditorKind.of(
                            Append.class,
                            "Append a file or table",
                            "union, stack, bind rows, concatenate",
                            columns -> new Append(null, List.of()),
                            JoinEditor::append),
                    EditorKind.of(
                            CompareWith.class,
                            "Compare with a file or table",
                            "difference, diff, changes, added, removed, reconcile",
                            columns -> new CompareWith(null, List.of(), false, List.of()),
                            JoinEditor::compare)),
            EditorGroup.of(
                    "Reshape",
                    EditorKind.<Step, SplitColumn>of(
                                    SplitColumn.class,
                                    "Split into columns",
                                    "split text, separate, text to columns, delimiter",
                                    columns -> new SplitColumn("", ",", SplitColumn.Into.COLUMNS),
                                    CleaningEditors::split)
                            .onlyWhere(step -> ((SplitColumn) step).into() == SplitColumn.Into.COLUMNS),
                    EditorKind.<Step, SplitColumn>of(
                            SplitColumn.class,
                            "Split into rows",
                            "split text, separate rows, explode, multiple choice",
                            columns -> new SplitColumn("", ",", SplitColumn.Into.ROWS),
                            CleaningEditors::split),
                    EditorKind.of(
                            Expand.class,
                            "Expand lists and records",
                            "unnest, explode, flatten, json, nested, struct, array",
                            columns -> new Expand(""),
                            CleaningEditors::expand),
                    EditorKind.of(
                            PivotWider.class,
                            "Pivot wider: values into columns",
                            "crosstab, spread, reshape",
                            columns -> new PivotWider(List.of(), "", Statistic.ROWS, ""),
                            ColumnEditors::wider),
                    EditorKind.of(
                            PivotLonger.class,
                            "Pivot longer: columns into rows",
                            "unpivot, melt, gather, reshape",
                            columns ->
                                    new PivotLonger(List.of(), columns.unusedName("name"), columns.unusedName("value")),
                            ColumnEditors::longer)),
            EditorGroup.of(
                    "Code",
                    EditorKind.of(
                            SqlStep.class,
                            "SQL",
                            "query, code",
                            columns -> SqlStep.of("SELECT *\nFROM previous"),
                            ColumnEditors::sql)));

    private StepKinds() {}
}
