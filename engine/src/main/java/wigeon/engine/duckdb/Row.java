package wigeon.engine.duckdb;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One row, each cell in DuckDB's own text form: ISO dates, every digit of a number, null for missing. Text crosses
 * JDBC unchanged, where objects do not: times in a daylight-saving gap shift, for one.
 */
public record Row(List<@Nullable String> cells) {

    public static Row of(@Nullable String... cells) {
        return new Row(Collections.unmodifiableList(Arrays.asList(cells)));
    }

    public @Nullable String cell(int column) {
        return cells.get(column);
    }

    /** A cell that the query guarantees is not missing. */
    public String text(int column) {
        return Objects.requireNonNull(cell(column));
    }

    public long whole(int column) {
        return Long.parseLong(text(column));
    }

    /** A number, or NaN if it is missing. */
    public double number(int column) {
        String cell = cell(column);
        if (cell == null) {
            return Double.NaN;
        }
        return switch (cell) {
            case "nan", "-nan" -> Double.NaN;
            case "inf" -> Double.POSITIVE_INFINITY;
            case "-inf" -> Double.NEGATIVE_INFINITY;
            default -> Double.parseDouble(cell);
        };
    }
}
