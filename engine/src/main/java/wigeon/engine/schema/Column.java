package wigeon.engine.schema;

/**
 * One column of a table.
 *
 * @param sqlType DuckDB's type, spelled as {@code DESCRIBE} spells it
 * @param zone for times with an offset, the zone whose clocks they are shown and compared in; otherwise unused
 */
public record Column(String name, String sqlType, String zone) {
    public static final String INSTANT = "TIMESTAMP WITH TIME ZONE";
    public static final String UTC = "UTC";

    public Column(String name, String sqlType) {
        this(name, sqlType, UTC);
    }

    public ColumnType type() {
        return ColumnType.ofSql(sqlType);
    }

    /** Whether values are moments in time, whose date and hour depend on {@link #zone}. */
    public boolean isInstant() {
        return sqlType.equals(INSTANT);
    }

    /** "Whole number", or "Date and time (UTC)" for moments in time. */
    public String typeLabel() {
        return isInstant() ? type().label() + " (" + zone + ")" : type().label();
    }

    public Column named(String newName) {
        return new Column(newName, sqlType, zone);
    }
}
