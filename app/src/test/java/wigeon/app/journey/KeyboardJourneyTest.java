package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.step.Filter;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.measure.GroupKey;

class KeyboardJourneyTest extends Journey {
    @BeforeEach
    void openSales() {
        open(TestEngine.write(
                folder.resolve("sales.csv"), "shop,sold,day\na,1,2021-03-09\nb,2,2021-03-10\nc,3,2021-04-20\n"));
    }

    @Test
    void typingInAShortListPicksWhatWasTyped() {
        click("+ Summarise");
        waitUntil(() -> lookup(".picker-popup").tryQuery().isPresent());
        type(KeyCode.S, KeyCode.O, KeyCode.ENTER);
        settle();
        assertThat(onUi(() -> ((Summarise) document().project().get().steps().get(0)).keys()))
                .containsExactly(new GroupKey("sold", null));
    }

    @Test
    void theCalendarOpensAtTheDataAndItsDayFiltersTheRows() {
        interact(() -> document().addStep(Filter.keep(Comparison.of("day", Operator.AT_LEAST))));
        settle();
        assertThat(visibleText()).contains("Unfinished and left out: step 1");
        clickOn((Node node) -> "Choose a day".equals(node.getAccessibleText()));
        assertThat(visibleText()).contains("March", "2021");
        type(KeyCode.RIGHT, KeyCode.ENTER);
        settle();
        assertThat(visibleText()).contains("2 rows × 3 columns");
    }

    @Test
    void undoWorksWhileTheNameBoxOfTheColumnsTabKeepsTheFocus() {
        click("#tab-columns");
        click("#column-name");
        write("s\n");
        settle();
        assertThat(onUi(() -> document().plan().get().after(0).schema().names()))
                .contains("shops");

        push(KeyCode.SHORTCUT, KeyCode.Z);
        settle();

        assertThat(onUi(() -> document().plan().get().after(0).schema().names()))
                .contains("shop");
    }

    @Test
    void f6GoesBetweenTheStepsAndTheTab() {
        type(KeyCode.F6);
        assertThat(onUi(() -> lookup("#card-0").query().isFocused())).isTrue();
        type(KeyCode.F6);
        assertThat(onUi(() -> lookup(".work-area").query().isFocusWithin())).isTrue();
    }

    @Test
    void enterPressesTheDefaultButtonFromARadioButton() {
        click("Export result");
        click("CSV (.csv)");
        dialogs.paths.add(folder.resolve("out.csv"));
        type(KeyCode.ENTER);
        settle();
        assertThat(folder.resolve("out.csv")).exists();
    }

    @Test
    void everyControlInTheTabsAndWindowsHasAName() {
        for (String place : List.of(
                "#tab-columns", "Reading options", "#tab-chart", "Customise", "#tab-code", "#tab-files", "#convert")) {
            click(place);
            assertThat(unnamedControls()).as(place).isEmpty();
        }
    }
}
