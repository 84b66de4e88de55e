package wigeon.engine.chart;

import java.util.List;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;

/** The kinds of chart, and what each asks of its columns. */
public enum ChartKind {
    BAR("Bar"),
    LINE("Line"),
    AREA("Area"),
    SCATTER("Scatter"),
    HISTOGRAM("Histogram"),
    BOX("Box plot"),
    HEAT_MAP("Heat map");

    private final String label;

    ChartKind(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** Bars and areas start at zero, which a log scale cannot show. */
    public List<ChartOption> options() {
        return switch (this) {
            case BAR -> List.of(ChartOption.STACKED, ChartOption.HORIZONTAL, ChartOption.HIDE_OTHER);
            case LINE -> List.of(ChartOption.LOG_Y);
            case AREA -> List.of(ChartOption.STACKED);
            case SCATTER -> List.of(ChartOption.LOG_X, ChartOption.LOG_Y);
            case HISTOGRAM -> List.of(ChartOption.LOG_X, ChartOption.TRIMMED);
            case BOX -> List.of(ChartOption.POINTS, ChartOption.HORIZONTAL, ChartOption.LOG_Y);
            case HEAT_MAP -> List.of();
        };
    }

    public boolean uses(Role role) {
        return this != HISTOGRAM || role != Role.Y;
    }

    public boolean needs(Role role) {
        return switch (role) {
            case X -> this != BOX;
            case Y -> this == SCATTER || this == BOX || this == HEAT_MAP;
            case COLOUR, PANELS -> false;
        };
    }

    /** The role of the numbers that are measured, as opposed to the columns that sort rows into groups. */
    public Role measure() {
        return this == HEAT_MAP ? Role.COLOUR : Role.Y;
    }

    /** Whether rows that share a place become one number. */
    public boolean combines() {
        return this != SCATTER && this != BOX && this != HISTOGRAM;
    }

    public boolean accepts(Role role, Column column) {
        ColumnType type = column.type();
        if (role == measure()) {
            return type.isNumber();
        }
        if (this == HISTOGRAM && role == Role.X) {
            return type.isNumber() || type.hasDate() || type == ColumnType.TIME;
        }
        return true;
    }
}
