package wigeon.engine.schema;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;

/**
 * One column of a table.
 *
 * @param sqlType this and the rest are as in {@link DataType}
 */
public record Column(
        String name,
        String sqlType,
        String zone,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<String> order) {
    public static final String INSTANT = "TIMESTAMP WITH TIME ZONE";
    public static final String UTC = "UTC";

    public Column(String name, String sqlType) {
        this(name, sqlType, UTC);
    }

    public Column(String name, String sqlType, String zone) {
        this(name, sqlType, zone, List.of());
    }

    public Column(String name, DataType type) {
        this(name, type.sqlName(), type.zone(), type.order());
    }

    public DataType dataType() {
        return new DataType(sqlType, zone, order);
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
        return new Column(newName, sqlType, zone, order);
    }
}
