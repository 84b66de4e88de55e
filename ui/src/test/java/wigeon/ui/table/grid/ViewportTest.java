package wigeon.ui.table.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ViewportTest {
    private static final long ROWS = 1_500_000_000L;

    private final Viewport view = new Viewport();

    @BeforeEach
    void twoThousandColumnsOfAHundredPixels() {
        view.setColumns(DoubleStream.generate(() -> 100).limit(2000).toArray(), 1);
        view.resize(1000, 600, 13, ROWS);
    }

    @Test
    void theLastRowAndColumnEndAtTheEdges() {
        view.scrollTo(0, Double.MAX_VALUE);
        view.scrollTo(Double.MAX_VALUE, view.top());
        assertThat(view.lastRow()).isEqualTo(ROWS - 1);
        assertThat(view.y(ROWS)).isEqualTo(600);
        assertThat(view.x(1999) + 100).isEqualTo(1000);
    }

    @Test
    void anyRevealedCellIsWholeAndIsTheOneUnderThePointer() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            long row = random.nextLong(ROWS);
            int column = 1 + random.nextInt(1999);
            view.revealRow(row);
            view.revealColumn(column);
            assertThat(view.y(row)).isBetween(view.headerHeight(), 600 - view.rowHeight());
            assertThat(view.x(column)).isBetween(view.frozenEdge(), 900.0);
            assertThat(view.rowAt(view.y(row) + 5)).isEqualTo(row);
            assertThat(view.columnAt(view.x(column) + 5)).isEqualTo(column);
        }
    }

    @Test
    void frozenColumnsStayInViewUnlessTheyWouldFillIt() {
        view.scrollTo(50_000, 0);
        assertThat(view.columnsInView()).startsWith(0, 501, 502).hasSizeLessThan(12);
        view.setColumns(new double[] {500, 500, 500}, 2);
        assertThat(view.frozen()).isEqualTo(1);
    }
}
