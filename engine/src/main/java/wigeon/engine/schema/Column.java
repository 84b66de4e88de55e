package wigeon.engine.schema;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One column of a table.
 *
 * @param sqlType this and the next two are as in {@link DataType}
 * @param format how the values are shown; null for the usual way, and in place of one that does not suit the type
 */
public record Column(
        String name,
        String sqlType,
        String zone,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<String> order,

        @JsonIgnore @Nullable ColumnFormat format) {
    public static final String INSTANT = "TIMESTAMP WITH TIME ZONE";
    public static final String UTC = "UTC";

    public Column {
        format = format != null && !format.equals(ColumnFormat.NONE) && format.fits(ColumnType.ofSql(sqlType))
                ? format
                : null;
    }

    public Column(String name, String sqlType, String zone, List<String> order) {
        this(name, sqlType, zone, order, null);
    }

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

    /** Whether values are points, lines or polygons. */
    public boolean isGeometry() {
        return sqlType.equals("GEOMETRY") || (sqlType.startsWith("GEOMETRY(") && sqlType.endsWith(")"));
    }

    /** "Whole number", or "Date and time (UTC)" for moments in time. */
    public String typeLabel() {
        return isInstant() ? type().label() + " (" + zone + ")" : isGeometry() ? "Geometry" : type().label();
    }

    public Column named(String newName) {
        return new Column(newName, sqlType, zone, order, format);
    }

    public Column formatted(@Nullable ColumnFormat changed) {
        return new Column(name, sqlType, zone, order, changed);
    }
}
