package wigeon.ui.report.content;

import wigeon.engine.words.Words;

/** How much of a long table a report holds. A wide table gets fewer rows. */
public enum RowLimit {
    WINDOW(30, 1_500, " The web page and the PDF hold up to 1,000, and the workbook 100,000."),
    PAGES(1_000, 30_000, ""),
    WORKBOOK(100_000, 2_000_000, "");

    private final int mostRows;
    private final int mostCells;
    private final String elsewhere;

    RowLimit(int mostRows, int mostCells, String elsewhere) {
        this.mostRows = mostRows;
        this.mostCells = mostCells;
        this.elsewhere = elsewhere;
    }

    int rows(int columns) {
        return Math.max(3, Math.min(mostRows, mostCells / Math.max(1, columns)));
    }

    String cutAt(int shown, long all) {
        return "Cut after the first " + Words.number(shown) + " of " + Words.count(all, "row") + "." + elsewhere;
    }
}
