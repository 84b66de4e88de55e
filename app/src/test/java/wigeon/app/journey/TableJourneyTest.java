package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.concurrent.Callable;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.step.Sort;

class TableJourneyTest extends Journey {

    @BeforeEach
    void openNumbers() {
        open(TestEngine.parquet(
                folder.resolve("numbers.parquet"),
                "SELECT range % 10 AS digit, 'n' || range AS name FROM range(5000)"));
        waitUntil(() -> focusedCell().equals("Row 1, digit: 0"));
        settle();
    }

    /** What a screen reader is told. */
    private String focusedCell() {
        Node cell = (Node) lookup(".data-grid").query().queryAccessibleAttribute(AccessibleAttribute.FOCUS_ITEM);
        return String.valueOf(cell.getAccessibleText());
    }

    /** A point in the first column, measured in pixels from its left edge and the top of its header. */
    private Point2D inFirstColumn(double x, double y) {
        return onUi(() -> lookup(".data-grid")
                .query()
                .localToScreen(lookup(".focus-cell").query().getLayoutX() + 1 + x, y));
    }

    @Test
    void theKeyboardReachesTheLastCellCopiesItAndShowsItsRow() {
        clickOn(inFirstColumn(30, 105));
        push(KeyCode.SHORTCUT, KeyCode.END);
        waitUntil(() -> focusedCell().equals("Row 5,000, name: n4999"));
        push(KeyCode.SHIFT, KeyCode.UP);
        push(KeyCode.SHORTCUT, KeyCode.C);
        settle();
        assertThat(onUi(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("name\nn4998\nn4999");
        push(KeyCode.ENTER);
        settle();
        assertThat(visibleText()).contains("Row 5,000", "n4999");
    }

    @Test
    void theHeaderMenuSorts() {
        clickOn(inFirstColumn(30, 15));
        click("Sort largest first");
        waitUntil(() -> focusedCell().equals("Row 1, digit: 9"));
        assertThat(document().project().get().steps()).containsExactly(Sort.by("digit", true));
    }

    @Test
    void theCellMenuOpensByKeyboardAndExcludesAValue() {
        clickOn(inFirstColumn(30, 105));
        push(KeyCode.SHIFT, KeyCode.F10);
        click("Exclude 0");
        assertThat(visibleText()).contains("4,500 rows × 2 columns");
    }

    @Test
    void draggingTheEdgeOfAHeaderResizesItsColumn() {
        Callable<Double> width =
                () -> lookup(".focus-cell").queryAs(Region.class).getWidth();
        double before = onUi(width);
        drag(inFirstColumn(before - 2, 15)).dropBy(60, 0);
        settle();
        assertThat(onUi(width)).isCloseTo(before + 60, within(1.5));
    }

    @Test
    void draggingOverBarsKeepsTheirRows() {
        drag(inFirstColumn(13, 45)).dropTo(inFirstColumn(29, 45));
        settle();
        assertThat(visibleText()).contains("1,500 rows × 2 columns");
    }

    @Test
    void anOpenedProfileGivesFiguresAndFiltersByAValue() {
        clickOn(inFirstColumn(30, 68));
        settle();
        assertThat(visibleText()).contains("Median", "4.5");
        clickOn(".frequent-value");
        settle();
        assertThat(visibleText()).contains("500 rows × 2 columns");
    }
}
