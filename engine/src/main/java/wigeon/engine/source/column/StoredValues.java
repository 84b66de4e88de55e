package wigeon.engine.source.column;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Contents;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.source.survey.Survey;
import wigeon.engine.sql.Sql;

/** Asks the files about a column's values, where its type depends on them and no evidence says. */
public record StoredValues(Database database, Survey survey, Map<List<Object>, List<String>> remembered, Job job) {
    private static final String NUMBER =
            "^\\D{0,6}?([.,]?\\d[\\d\\pZ.,'’]*(?:[eE][-+]?\\d+)?|\\b(?i:inf|infinity)$)\\D{0,6}$";
    private static final int FIRST_ROWS = 10_000;
    private static final int MOST_SHAPES = 100_000;
    private static final long REMEMBERED_FROM_BYTES = 256 * 1024;

    /** Whether the values that are stored with an exact type all survive as a DOUBLE. Parquet answers from its statistics. */
    boolean fitDouble(String name, String sqlType) {
        String limit = DataType.of(sqlType).safeSize();
        return selects(name, own -> own.sqlType().equals(sqlType))
                .allMatch(select -> database.rows(
                                job.quiet(),
                                "SELECT 1 FROM (" + select + ") WHERE stored >= " + limit + " OR stored <= -" + limit
                                        + " LIMIT 1")
                        .isEmpty());
    }

    /** The digits of the least and the greatest number of each shape in a column. Until a text file is checked, in its first rows. */
    List<String> numbers(String name) {
        boolean complete =
                survey.contents().complete() || !survey.contents().evidence().containsKey(Contents.key(name));
        String texts = selects(name, own -> true)
                .map(select -> "SELECT CAST(stored AS VARCHAR) AS written FROM (" + select + ")")
                .collect(Collectors.joining(" UNION ALL ", "", complete ? "" : " LIMIT " + FIRST_ROWS));
        String select = "SELECT min(digits), max(digits) FROM (SELECT trim(regexp_extract(trim(written), "
                + Sql.text(NUMBER) + ", 1)) AS digits FROM (" + texts + "))"
                + " WHERE digits <> '' GROUP BY regexp_replace(digits, '\\d', '0', 'g'), length(rtrim(digits, '0')), regexp_extract(digits, '[eE].*') LIMIT "
                + MOST_SHAPES;
        List<Object> key = List.of(survey.stamp(), select);
        List<String> numbers = remembered.get(key);
        if (numbers == null) {
            numbers = database.rows(job.quiet(), select).stream()
                    .flatMap(row -> Stream.of(row.text(0), row.text(1)))
                    .toList();
            if (survey.files().stream().mapToLong(FoundFile::bytes).sum() >= REMEMBERED_FROM_BYTES) {
                remembered.put(key, numbers);
            }
        }
        return numbers;
    }

    /** For each run of files that has the column, a SELECT of it under the name {@code stored}. */
    private Stream<String> selects(String name, Predicate<Column> wanted) {
        return Run.of(survey, List.of(), List.of()).stream()
                .flatMap(run -> new Schema(run.columns())
                        .find(name).filter(wanted).stream()
                                .map(own -> "SELECT " + Sql.name(own.name()) + " AS stored FROM "
                                        + run.scan().from(new Scan.Call(run.paths(), null, Map.of()))));
    }
}
