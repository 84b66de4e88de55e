package wigeon.ui.document;

/** The views on the right of the window. */
public enum TabName {
    TABLE("Table"),
    COLUMNS("Columns"),
    CHART("Chart"),
    PIVOT("Pivot"),
    CODE("Code"),
    FILES("Files"),
    /** It is the whole project's, so it takes the place of the other tabs, and its cards that of the steps. */
    REPORT("Report");

    private final String label;

    TabName(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
