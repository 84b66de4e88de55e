package wigeon.engine.format.copy;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import wigeon.engine.expression.Call;
import wigeon.engine.format.csv.CsvFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Contents;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.sql.Sql;

/** Reads a copy of a file's first rows, and fails at its last, so that no answer takes them for all the rows. */
record FirstRowsScan(Scan copy, List<String> names, long rows, String label) implements Scan {
    static final long COPIED_ROWS = 4500;

    /** DuckDB reads 2,048 rows at a time, and the first page must not reach the last. */
    private static final long FEWEST_ROWS = 4100;

    /** The contents of the copy as those of its unchecked file; empty if they cannot stand for them. */
    static Optional<Contents> of(Contents copied, String label) {
        Part part = copied.parts().get(0);
        long rows = part.rows().orElse(0);
        if (rows < FEWEST_ROWS || part.columns().size() > CsvFormat.MOST_GUARDED_COLUMNS) {
            return Optional.empty();
        }
        Scan scan = new FirstRowsScan(part.scan(), new Schema(part.columns()).names(), rows, label);
        return Optional.of(new Contents(
                List.of(new Part(part.path(), part.columns(), OptionalLong.empty(), scan, part.conventions(), null)),
                copied.evidence(),
                copied.separator(),
                false,
                copied.notices(),
                copied.tables(),
                copied.formats()));
    }

    /** The failure is inside a window function, which no filter above it can pass or skip. */
    @Override
    public String from(Call call) {
        String number = Sql.name(new Schema(
                        names.stream().map(name -> new Column(name, "VARCHAR")).toList())
                .unusedName("row_number"));
        String refusal = Sql.text("Only the first rows of " + label
                + " have been read so far. The answer follows once every row is checked.");
        return "(SELECT " + Sql.names(names) + " FROM (SELECT " + Sql.names(names) + ", row_number() OVER () AS "
                + number + " FROM " + copy.from(call) + ")\n    QUALIFY lag(CASE WHEN " + number + " >= " + rows
                + " THEN error(" + refusal + ") ELSE 0 END) OVER () IS DISTINCT FROM 1)";
    }
}
