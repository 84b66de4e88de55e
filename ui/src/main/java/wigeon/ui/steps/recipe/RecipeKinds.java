package wigeon.ui.steps.recipe;

import java.util.List;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.Arithmetic;
import wigeon.engine.step.recipe.Bins;
import wigeon.engine.step.recipe.CombineText;
import wigeon.engine.step.recipe.DateFromParts;
import wigeon.engine.step.recipe.EarlierPeriod;
import wigeon.engine.step.recipe.ExtractText;
import wigeon.engine.step.recipe.GroupFigure;
import wigeon.engine.step.recipe.IfThen;
import wigeon.engine.step.recipe.InSequence;
import wigeon.engine.step.recipe.MovingFigure;
import wigeon.engine.step.recipe.Operand;
import wigeon.engine.step.recipe.PartOfDate;
import wigeon.engine.step.recipe.Rank;
import wigeon.engine.step.recipe.Recipe;
import wigeon.engine.step.recipe.RowNumber;
import wigeon.engine.step.recipe.ShareOfTotal;
import wigeon.engine.step.recipe.TimeBetween;
import wigeon.engine.step.recipe.TypedFormula;
import wigeon.ui.steps.form.EditorGroup;
import wigeon.ui.steps.form.EditorKind;

/** Every ready-made form for a new column, with its editor. */
public final class RecipeKinds {
    public static final EditorKind<Recipe> ARITHMETIC = EditorKind.of(
            Arithmetic.class,
            "Arithmetic",
            "calculate, add, plus, subtract, minus, difference, multiply, times, divide, ratio, percent",
            columns ->
                    new Arithmetic(Operand.BLANK, List.of(new Arithmetic.Next(Arithmetic.Sign.TIMES, Operand.BLANK))),
            RecipeEditors::arithmetic);

    /** In the sections of the menu. */
    public static final List<EditorGroup<Recipe>> ALL = List.of(
            EditorGroup.of(
                    "Calculate",
                    ARITHMETIC,
                    EditorKind.of(
                            IfThen.class,
                            "If … then …",
                            "if, else, case when, conditional, recode, category",
                            columns -> new IfThen(
                                    List.of(new IfThen.Branch(Conditions.all(Comparison.BLANK), Operand.BLANK)),
                                    Operand.BLANK),
                            RecipeEditors::ifThen),
                    EditorKind.of(
                            Bins.class,
                            "Bins: ranges of a number",
                            "buckets, bands, cut, intervals",
                            columns -> new Bins("", Bins.Cut.WIDTH, ""),
                            RecipeEditors::bins),
                    EditorKind.of(
                            TypedFormula.class,
                            "Formula",
                            "expression, function, custom, round",
                            columns -> new TypedFormula(""),
                            FormulaEditor::new)),
            EditorGroup.of(
                    "Dates",
                    EditorKind.of(
                            PartOfDate.class,
                            "Part of a date",
                            "year, quarter, month, week, day, weekday, hour, extract",
                            columns -> new PartOfDate(PartOfDate.Part.YEAR, onlyDate(columns)),
                            RecipeEditors::partOfDate),
                    EditorKind.of(
                            TimeBetween.class,
                            "Time between two dates",
                            "duration, age, elapsed, date difference, datediff",
                            columns -> new TimeBetween(TimeBetween.Unit.DAYS, "", ""),
                            RecipeEditors::timeBetween),
                    EditorKind.of(
                            DateFromParts.class,
                            "Date from its parts",
                            "make date, datetime, timestamp, year month day, date and time",
                            DateFromParts::guessed,
                            CalendarRecipeEditors::fromParts),
                    EditorKind.of(
                            EarlierPeriod.class,
                            "Same period before",
                            "last year, year before, previous month, year on year, yoy, growth, lag",
                            CalendarRecipeEditors::blankEarlier,
                            CalendarRecipeEditors::earlier),
                    EditorKind.of(
                            MovingFigure.class,
                            "Moving average or sum",
                            "rolling, trailing, smooth, window",
                            CalendarRecipeEditors::blankMoving,
                            CalendarRecipeEditors::moving)),
            EditorGroup.of(
                    "Text",
                    EditorKind.of(
                            ExtractText.class,
                            "Extract text",
                            "before, after, between, part, split, regex, regular expression, pattern, substring",
                            columns -> ExtractText.of("", ExtractText.Piece.BEFORE, ""),
                            ExtractEditor::of),
                    EditorKind.of(
                            CombineText.class,
                            "Combine text",
                            "concatenate, paste, unite, merge columns",
                            columns -> new CombineText(List.of(), " "),
                            RecipeEditors::combine)),
            EditorGroup.of(
                    "Across rows",
                    EditorKind.of(
                            GroupFigure.class,
                            "Group average or total",
                            "mean, sum, count, median, minimum, maximum, sumif, window",
                            columns -> new GroupFigure(Statistic.AVERAGE, "", List.of()),
                            GroupRecipeEditors::figure),
                    EditorKind.of(
                            ShareOfTotal.class,
                            "Share of total",
                            "%, percentage, proportion",
                            columns -> new ShareOfTotal("", List.of()),
                            GroupRecipeEditors::share),
                    EditorKind.of(
                            Rank.class,
                            "Rank",
                            "position, place",
                            columns -> new Rank(new SortKey("", true), List.of()),
                            GroupRecipeEditors::rank),
                    EditorKind.of(
                            RowNumber.class,
                            "Row number",
                            "index, id, sequence, counter, number the rows",
                            columns -> new RowNumber(null, List.of()),
                            GroupRecipeEditors::rowNumber),
                    EditorKind.<Recipe, InSequence>of(
                                    InSequence.class,
                                    "Running total",
                                    "cumulative sum, cumsum",
                                    columns -> new InSequence(InSequence.Figure.RUNNING_TOTAL, "", null, List.of()),
                                    GroupRecipeEditors::sequence)
                            .onlyWhere(recipe -> ((InSequence) recipe).figure() == InSequence.Figure.RUNNING_TOTAL),
                    EditorKind.of(
                            InSequence.class,
                            "Previous value",
                            "lag, change, fill down",
                            columns -> new InSequence(InSequence.Figure.PREVIOUS_VALUE, "", null, List.of()),
                            GroupRecipeEditors::sequence)));

    private RecipeKinds() {}

    /** Empty if there is a choice to make. */
    private static String onlyDate(Schema columns) {
        List<Column> dates = columns.columns().stream()
                .filter(column -> column.type().hasDate())
                .toList();
        return dates.size() == 1 ? dates.get(0).name() : "";
    }
}
