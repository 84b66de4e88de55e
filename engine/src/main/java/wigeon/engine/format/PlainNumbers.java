package wigeon.engine.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.metadata.FileMetadata;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/**
 * The exact columns that are written as DOUBLE or BIGINT, because R and pandas read decimal types as objects and not as
 * numbers. The places go into the file's metadata, by which Wigeon reads back the same exact numbers.
 */
public record PlainNumbers(Set<String> columns) {
    public static final PlainNumbers NONE = new PlainNumbers(Set.of());

    private static final String TOO_LONG = "A number has too many digits to be written plainly";

    public PlainNumbers {
        columns = Set.copyOf(columns);
    }

    /** All but those that a source stores as decimals, and those computed where no source has decimals of another kind. */
    public static PlainNumbers of(List<Column> columns, List<Dataset> sources) {
        Schema stored = new Schema(sources.stream()
                .flatMap(source -> source.storedDecimals().stream())
                .toList());
        List<Column> written = sources.stream()
                .flatMap(source -> source.schema().columns().stream())
                .filter(column ->
                        column.dataType().isDecimal() && !stored.columns().contains(column))
                .toList();
        Predicate<Column> stays = column -> stored.find(column.name()).isPresent()
                || (stored.columns().stream().anyMatch(each -> each.type() == column.type())
                        && written.stream().noneMatch(each -> each.type() == column.type()));
        return new PlainNumbers(columns.stream()
                .filter(column -> column.sqlType().matches("U?HUGEINT")
                        || (column.dataType().isDecimal()
                                && places(column) <= DataType.NARROW_DIGITS
                                && !stays.test(column)))
                .map(Column::name)
                .collect(Collectors.toSet()));
    }

    /** Whether writing stopped at a value that its plain type would have changed. */
    public static boolean stopped(QueryFailed failure) {
        return failure.reason().contains(TOO_LONG);
    }

    /** Those whose every value fits, which takes a pass over the rows. */
    public PlainNumbers fitting(Query rows, Session session) {
        List<Column> tried = rows.schema().columns().stream().filter(this::has).toList();
        if (tried.isEmpty()) {
            return this;
        }
        Row tooLong = session.row(tried.stream()
                .map(column -> "count(*) FILTER (" + tooLong(column) + ")")
                .collect(Collectors.joining(", ", "SELECT ", " FROM (\n" + rows.unorderedSql() + "\n)")));
        return new PlainNumbers(IntStream.range(0, tried.size())
                .filter(index -> tooLong.whole(index) == 0)
                .mapToObj(index -> tried.get(index).name())
                .collect(Collectors.toSet()));
    }

    public boolean has(Column column) {
        return columns.contains(column.name())
                && (column.sqlType().matches("U?HUGEINT") || column.dataType().isDecimal());
    }

    /** The type in which one of these columns is stored. */
    public static String storedType(Column column) {
        return places(column) == 0 ? "BIGINT" : "DOUBLE";
    }

    /** The type in which one of these columns is read back. */
    public static String restoredType(Column column) {
        return places(column) == 0
                ? "BIGINT"
                : DataType.decimal(DataType.NARROW_DIGITS, places(column)).sqlName();
    }

    /** SQL for one of these columns as it is stored. It fails rather than change a value. */
    public static String sql(Column column) {
        return "CASE WHEN " + tooLong(column) + " THEN error(" + Sql.text(TOO_LONG) + ") ELSE "
                + Spelling.cast(Sql.name(column.name()), storedType(column)) + " END";
    }

    private static String tooLong(Column column) {
        String name = Sql.name(column.name());
        return places(column) == 0
                ? name + " IS NOT NULL AND TRY_CAST(" + name + " AS BIGINT) IS NULL"
                : places(column) > DataType.NARROW_DIGITS
                        ? "true"
                        : "abs(" + Spelling.cast(name, "DOUBLE") + ") >= "
                                + column.dataType().safeSize();
    }

    /** The entry for the metadata of a file with these columns; none if it needs none. */
    public Map<String, String> metadata(List<Column> all) {
        Map<String, Integer> places = new LinkedHashMap<>();
        all.stream()
                .filter(column -> has(column) && places(column) > 0)
                .forEach(column -> places.put(column.name(), places(column)));
        return places.isEmpty() ? Map.of() : Map.of(FileMetadata.PLACES, FileMetadata.describe(places));
    }

    private static int places(Column column) {
        return column.dataType().places();
    }
}
