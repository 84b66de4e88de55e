package wigeon.ui.report.content;

import java.util.List;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.display.DisplayTable;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;
import wigeon.ui.chart.draw.Figure;
import wigeon.ui.chart.draw.Look;

/**
 * One card, worked out.
 *
 * @param number the card's, from 1
 * @param title empty for none
 * @param warnings what casts doubt on its figures
 * @param notes its small print
 */
public record Section(int number, String title, boolean half, Body body, List<String> warnings, List<String> notes) {
    /** What stands under the title. */
    public sealed interface Body {}

    public record Prose(String text) implements Body {}

    /** {@code table} holds the first {@code shownRows} of {@code allRows}; a pivot's total is neither. */
    public record Tabular(DisplayTable table, int shownRows, long allRows) implements Body {
        /** What stands over a table that was cut, since the small print may be pages away; otherwise empty. */
        public String extent() {
            return shownRows < allRows
                    ? "The first " + Words.number(shownRows) + " of " + Words.count(allRows, "row")
                    : "";
        }
    }

    public record Plotted(ChartSpec spec, ChartData data) implements Body {
        public Figure figure(Look look) {
            return Figure.bare(spec, data, look);
        }

        /** A height that suits the width, and at which the labels have room. */
        public int height(Look look, double width) {
            double usual = Math.min(look.em() * 28, Math.max(look.em() * 19, width * 0.42));
            return (int) Math.min(look.em() * 80, Math.max(usual, figure(look).panelsHeight() + look.em() * 5));
        }
    }

    /** The card cannot be worked out. Only the window shows it: such a report is not exported. */
    public record Failed(Problem problem) implements Body {}
}
