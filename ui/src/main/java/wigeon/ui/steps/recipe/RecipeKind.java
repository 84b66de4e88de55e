package wigeon.ui.steps.recipe;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.Arithmetic;
import wigeon.engine.step.recipe.Bins;
import wigeon.engine.step.recipe.ChangeType;
import wigeon.engine.step.recipe.CleanText;
import wigeon.engine.step.recipe.CombineText;
import wigeon.engine.step.recipe.FillMissing;
import wigeon.engine.step.recipe.GroupFigure;
import wigeon.engine.step.recipe.IfThen;
import wigeon.engine.step.recipe.InSequence;
import wigeon.engine.step.recipe.Operand;
import wigeon.engine.step.recipe.PartOfDate;
import wigeon.engine.step.recipe.Rank;
import wigeon.engine.step.recipe.Recipe;
import wigeon.engine.step.recipe.ReplaceText;
import wigeon.engine.step.recipe.ShareOfTotal;
import wigeon.engine.step.recipe.SplitText;
import wigeon.engine.step.recipe.TimeBetween;
import wigeon.engine.step.recipe.TypedFormula;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;

/** The ready-made forms for a new column, in the order of the menu. */
public enum RecipeKind {
    ARITHMETIC("Arithmetic"),
    IF_THEN("If … then …"),
    BINS("Bins: ranges of a number"),
    PART_OF_DATE("Part of a date"),
    TIME_BETWEEN("Time between two dates"),
    CLEAN_TEXT("Clean up text"),
    REPLACE_TEXT("Find and replace"),
    SPLIT_TEXT("Split text"),
    COMBINE_TEXT("Combine text"),
    CHANGE_TYPE("Change type"),
    FILL_MISSING("Fill missing values"),
    GROUP_FIGURE("Group average or total"),
    SHARE_OF_TOTAL("Share of total"),
    RANK("Rank"),
    RUNNING_TOTAL("Running total"),
    PREVIOUS_VALUE("Previous value"),
    FORMULA("Formula");

    private final String label;

    RecipeKind(String label) {
        this.label = label;
    }

    public static RecipeKind of(Recipe recipe) {
        if (recipe instanceof InSequence sequence) {
            return sequence.figure() == InSequence.Figure.RUNNING_TOTAL ? RUNNING_TOTAL : PREVIOUS_VALUE;
        }
        return Stream.of(values())
                .filter(kind -> kind.blank(Schema.of()).getClass().isInstance(recipe))
                .findFirst()
                .orElseThrow();
    }

    public String label() {
        return label;
    }

    public boolean startsSection() {
        return this == PART_OF_DATE
                || this == CLEAN_TEXT
                || this == CHANGE_TYPE
                || this == GROUP_FIGURE
                || this == FORMULA;
    }

    public Recipe blank(Schema columns) {
        List<Column> dates = columns.columns().stream()
                .filter(column -> column.type().hasDate())
                .toList();
        return switch (this) {
            case ARITHMETIC ->
                new Arithmetic(Operand.BLANK, List.of(new Arithmetic.Next(Arithmetic.Sign.TIMES, Operand.BLANK)));
            case IF_THEN ->
                new IfThen(List.of(new IfThen.Case(Conditions.all(Comparison.BLANK), Operand.BLANK)), Operand.BLANK);
            case BINS -> new Bins("", Bins.Cut.WIDTH, "");
            case PART_OF_DATE ->
                new PartOfDate(
                        PartOfDate.Part.YEAR, dates.size() == 1 ? dates.get(0).name() : "");
            case TIME_BETWEEN -> new TimeBetween(TimeBetween.Unit.DAYS, "", "");
            case CLEAN_TEXT -> new CleanText("", CleanText.Cleaning.TRIM);
            case REPLACE_TEXT -> new ReplaceText("", "", "");
            case SPLIT_TEXT -> new SplitText("", ",", 1);
            case COMBINE_TEXT -> new CombineText(List.of(), " ");
            case CHANGE_TYPE -> new ChangeType("", ColumnType.TEXT, false);
            case FILL_MISSING -> new FillMissing("", Operand.BLANK);
            case GROUP_FIGURE -> new GroupFigure(Statistic.AVERAGE, "", List.of());
            case SHARE_OF_TOTAL -> new ShareOfTotal("", List.of());
            case RANK -> new Rank(new SortKey("", true), List.of());
            case RUNNING_TOTAL -> new InSequence(InSequence.Figure.RUNNING_TOTAL, "", null, List.of());
            case PREVIOUS_VALUE -> new InSequence(InSequence.Figure.PREVIOUS_VALUE, "", null, List.of());
            case FORMULA -> new TypedFormula("");
        };
    }

    public Node editor(Draft<Recipe> recipe, Form form) {
        return switch (this) {
            case ARITHMETIC -> RecipeEditors.arithmetic(recipe.as(Arithmetic.class), form);
            case IF_THEN -> RecipeEditors.ifThen(recipe.as(IfThen.class), form);
            case BINS -> RecipeEditors.bins(recipe.as(Bins.class), form);
            case PART_OF_DATE -> RecipeEditors.partOfDate(recipe.as(PartOfDate.class), form);
            case TIME_BETWEEN -> RecipeEditors.timeBetween(recipe.as(TimeBetween.class), form);
            case CHANGE_TYPE -> RecipeEditors.changeType(recipe.as(ChangeType.class), form);
            case FILL_MISSING -> RecipeEditors.fillMissing(recipe.as(FillMissing.class), form);
            case CLEAN_TEXT -> TextRecipeEditors.clean(recipe.as(CleanText.class), form);
            case REPLACE_TEXT -> TextRecipeEditors.replace(recipe.as(ReplaceText.class), form);
            case SPLIT_TEXT -> TextRecipeEditors.split(recipe.as(SplitText.class), form);
            case COMBINE_TEXT -> TextRecipeEditors.combine(recipe.as(CombineText.class), form);
            case GROUP_FIGURE -> GroupRecipeEditors.figure(recipe.as(GroupFigure.class), form);
            case SHARE_OF_TOTAL -> GroupRecipeEditors.share(recipe.as(ShareOfTotal.class), form);
            case RANK -> GroupRecipeEditors.rank(recipe.as(Rank.class), form);
            case RUNNING_TOTAL, PREVIOUS_VALUE -> GroupRecipeEditors.sequence(recipe.as(InSequence.class), form);
            case FORMULA -> new FormulaEditor(recipe.as(TypedFormula.class), form);
        };
    }
}
