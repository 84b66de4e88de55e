package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.step.Filter;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.Join;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.recipe.TypedFormula;
import wigeon.ui.document.Document;

class StepsJourneyTest extends Journey {
    private void openSales(Step... steps) {
        open(TestEngine.write(folder.resolve("sales.csv"), "shop,sold\nb,2\na,1\nb,6\nc,9\n"));
        Document document = document();
        interact(() -> document.edit(project -> project.withSteps(List.of(steps))));
        settle();
    }

    private List<Step> steps() {
        Document document = document();
        return onUi(() -> document.project().get().steps());
    }

    private List<String> rows() {
        settle();
        Document document = document();
        return TestEngine.lines(onUi(() -> document.plan().get().finished()));
    }

    /** Clicks in the list that has opened by itself. */
    private void choose(String choice) {
        waitUntil(() -> lookup(".picker-popup").tryQuery().isPresent());
        click(choice);
    }

    @Test
    void anAverageForEachGroupTakesFiveClicks() {
        openSales();

        click("+ Summarise");
        choose("shop");
        click("Number of rows");
        choose("Average");
        choose("sold");

        assertThat(rows()).containsExactly("a|1.0", "b|4.0", "c|9.0");
        click("#card-0");
        assertThat(visibleText()).contains("Average of sold for each shop", "3 rows");
    }

    @Test
    void typingKeepsTheFocusWhileThePlanRefreshesAndUndoesAsOne() {
        openSales(Filter.keep(Comparison.of("sold", Operator.MORE_THAN)));
        clickOn("#card-1 .text-field");

        for (String key : List.of("5", ".", "5")) {
            write(key);
            settle();
        }

        assertThat(rows()).containsExactly("b|6", "c|9");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(steps()).containsExactly(Filter.keep(Comparison.of("sold", Operator.MORE_THAN)));
    }

    @Test
    void valuesAreTickedInAListOfTheRealOnes() {
        openSales(Filter.keep(Comparison.of("shop", Operator.ONE_OF)));

        click("Choose values…");
        settle();
        choose("c");
        choose("a");

        assertThat(rows()).containsExactly("a|1", "c|9");
    }

    @Test
    void shiftClickTicksARange() {
        openSales(Filter.keep(Comparison.of("sold", Operator.ONE_OF)));

        click("Choose values…");
        settle();
        choose("2");
        press(KeyCode.SHIFT);
        choose("9");
        release(KeyCode.SHIFT);

        assertThat(rows()).containsExactly("b|2", "b|6", "c|9");
    }

    @Test
    void aNameInUseIsNumberedAndUndoneFromItsBox() {
        Step doubled = new NewColumn("twice", new TypedFormula("2 * sold"));
        openSales(doubled);

        clickOn(".name-field .text-field");
        write("shop");
        assertThat(visibleText()).contains("That name is in use, so this column is called “shop_2”.");
        assertThat(steps()).containsExactly(new NewColumn("shop_2", new TypedFormula("2 * sold")));

        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(steps()).containsExactly(doubled);
    }

    @Test
    void aValueBoxSuggestsColumns() {
        openSales(
                new NewColumn("limit", new TypedFormula("5")), Filter.keep(Comparison.of("sold", Operator.MORE_THAN)));

        clickOn("#card-2 .text-field");
        write("li");
        waitUntil(() -> lookup(".suggestions").tryQuery().isPresent());
        type(KeyCode.TAB);

        assertThat(rows()).containsExactly("b|6|5", "c|9|5");
        assertThat(onUi(() -> lookup("+ Condition").query().isFocused())).isTrue();
    }

    @Test
    void aColumnThatASummaryDroppedIsFilteredBeforeIt() {
        openSales(Summarise.by(List.of("shop"), Measure.rows("rows")));

        click("+ Filter");
        choose("filter before step 1");
        write("6");

        assertThat(rows()).containsExactly("b|1");
    }

    @Test
    void aJoinNeedsOnlyItsFile() {
        openSales(new Join(null, Join.Kind.LEFT, List.of(), List.of()));
        dialogs.paths.add(TestEngine.write(folder.resolve("towns.csv"), "code,town\na,Ayr\nb,Ely\n"));

        click("Choose a file…");

        assertThat(rows()).containsExactly("b|2|Ely", "a|1|Ayr", "b|6|Ely", "c|9|∅");
        assertThat(visibleText()).anyMatch(text -> text.contains("Without a match: 1 row, such as “c”"));
    }

    @Test
    void aFormulaIsCompletedAndItsMistakeIsMarked() {
        openSales(new NewColumn("result", new TypedFormula("")));
        clickOn(".formula");

        write("2 * sol");
        waitUntil(() -> lookup(".completions").query().isVisible());
        type(KeyCode.ENTER);
        assertThat(rows()).startsWith("b|2|4");

        write(" + FOO(1)");
        waitUntil(() -> lookup(".formula-fault").queryAll().size() == "FOO".length());
        assertThat(visibleText()).contains("There is no function called “FOO”.");
    }

    @Test
    void theFocusGoesToEachNewPartOfASum() {
        openSales();
        click("+ Column");
        click("Arithmetic");

        write("12\t\tsold");
        click("÷");
        write("4");

        assertThat(rows()).startsWith("b|2|6.0", "a|1|3.0");
    }

    @Test
    void aCardIsDraggedToAnotherPlace() {
        openSales(new FirstRows(1), Sort.by("sold", true));

        drag(onUi(() -> lookup("#card-2 .step-number").<Node>query()))
                .moveBy(0, -30)
                .moveBy(0, -60)
                .drop();

        assertThat(rows()).containsExactly("c|9");
    }
}
