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
    HEAT_MAP("Heat map"),
    DONUT("Donut"),
    /** X is the longitude and Y the latitude, unless X holds shapes. */
    MAP("Map");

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
            case BAR ->
                List.of(
                        ChartOption.STACKED,
                        ChartOption.SHARES,
                        ChartOption.HORIZONTAL,
                        ChartOption.HIDE_OTHER,
                        ChartOption.LARGEST_FIRST,
                        ChartOption.TREND,
                        ChartOption.SECOND_AXIS);
            case LINE -> List.of(ChartOption.LOG_Y, ChartOption.TREND, ChartOption.SECOND_AXIS);
            case AREA -> List.of(ChartOption.STACKED, ChartOption.SHARES);
            case SCATTER -> List.of(ChartOption.LOG_X, ChartOption.LOG_Y, ChartOption.TREND);
            case HISTOGRAM -> List.of(ChartOption.LOG_X, ChartOption.TRIMMED);
            case BOX -> List.of(ChartOption.POINTS, ChartOption.HORIZONTAL, ChartOption.LOG_Y);
            case MAP -> List.of(ChartOption.TRIMMED);
            case DONUT -> List.of(ChartOption.LARGEST_FIRST);
            case HEAT_MAP -> List.of();
        };
    }

    public boolean uses(Role role) {
        return !(this == HISTOGRAM && role == Role.Y) && !(this == DONUT && role == Role.COLOUR);
    }

    public boolean needs(Role role) {
        return switch (role) {
            case X -> this != BOX;
            case Y -> this == SCATTER || this == BOX || this == HEAT_MAP;
            case COLOUR, PANELS -> false;
        };
    }

    /** What this kind calls a role. */
    public String label(Role role) {
        if (role != Role.X && role != Role.Y) {
            return role.label();
        }
        if (this == MAP) {
            return role == Role.X ? "Longitude" : "Latitude";
        }
        return this != DONUT ? role.label() : role == Role.X ? "Parts" : "Size";
    }

    /** The role of the numbers that are measured, as opposed to the columns that sort rows into groups. */
    public Role measure() {
        return this == HEAT_MAP || this == MAP ? Role.COLOUR : Role.Y;
    }

    /** Whether rows that share a place always become one number. */
    public boolean combines() {
        return takesMore() || this == HEAT_MAP || this == DONUT;
    }

    /** Whether it can draw further measures beside the first. */
    public boolean takesMore() {
        return this == BAR || this == LINE || this == AREA;
    }

    /** Whether Y is an axis of numbers, on which a reference line can stand. */
    public boolean hasValueAxis() {
        return this != HEAT_MAP && this != DONUT && this != MAP;
    }

    public boolean accepts(Role role, Column column) {
        ColumnType type = column.type();
        if (this == MAP) {
            return role == Role.X
                    ? type.isNumber() || column.isGeometry()
                    : role == Role.Y ? type.isNumber() : !column.isGeometry();
        }
        if (role == measure()) {
            return type.isNumber();
        }
        if (this == HISTOGRAM && role == Role.X) {
            return type.isNumber() || type.hasDate() || type == ColumnType.TIME;
        }
        return true;
    }
}
