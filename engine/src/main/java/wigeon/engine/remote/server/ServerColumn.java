package wigeon.engine.remote.server;

import java.util.List;
import java.util.stream.Collectors;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/**
 * A column on a server.
 *
 * @param elementType DuckDB's type for its values or, in an array, for their elements
 * @param request the server's SQL for it in a copy, which gives text that {@link StagedRows} can read
 * @param value the server's SQL for it in a query of steps
 */
public record ServerColumn(String name, String elementType, boolean array, String request, String value) {
    /** The type of exact numbers whose digits only their values show. */
    static final String OPEN_DIGITS = "DECIMAL(?)";

    /** DuckDB computes much faster with up to 18 digits. */
    static String decimal(int wholeDigits, int places) {
        boolean narrow = wholeDigits + places <= DataType.NARROW_DIGITS;
        return DataType.decimal(narrow ? DataType.NARROW_DIGITS : DataType.MOST_DIGITS, places)
                .sqlName();
    }

    /** The SELECT of a copy. */
    static String requests(List<ServerColumn> columns, String from) {
        return columns.stream()
                .map(ServerColumn::request)
                .collect(Collectors.joining(", ", "SELECT ", " FROM " + from));
    }

    public String sqlType() {
        return array ? elementType + "[]" : elementType;
    }

    public ColumnType type() {
        return ColumnType.ofSql(sqlType());
    }

    boolean isNumeric() {
        return elementType.startsWith("DECIMAL");
    }

    boolean hasOpenDigits() {
        return elementType.equals(OPEN_DIGITS);
    }

    ServerColumn as(String type, String newValue) {
        return new ServerColumn(name, type, array, request, newValue);
    }
}
