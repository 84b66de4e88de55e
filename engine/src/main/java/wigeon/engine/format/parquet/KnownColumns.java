package wigeon.engine.format.parquet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Part;

/** Where hundreds of files mix the same few columns, asks DuckDB about each column once, and not about each mixture. */
final class KnownColumns {
    /** An aggregate over parquet_schema: a digest of each column, in order, if none is nested and their names differ. */
    static final String SIGNATURES = """
            CASE WHEN count(*) FILTER (num_children > 0) = 1 AND count(DISTINCT lower(name)) = count(*) THEN
              string_agg(md5(CAST(row(name, type, repetition_type, converted_type, logical_type, precision, scale, duckdb_type) AS VARCHAR)),
                ',' ORDER BY column_id) FILTER (column_id > 0) END""";

    /** Up to this many layouts, each is described, which also tries its first values. */
    private static final int FEW_LAYOUTS = 20;

    private final Map<String, Column> known = new HashMap<>();
    private final boolean worthwhile;

    KnownColumns(int layouts) {
        worthwhile = layouts > FEW_LAYOUTS;
    }

    Part columnsOf(FoundFile file, @Nullable String signatures, Supplier<Part> describe) {
        if (!worthwhile || signatures == null) {
            return describe.get();
        }
        List<String> own = List.of(signatures.split(",", -1));
        if (known.keySet().containsAll(own)) {
            return new Part(
                    file.path(), own.stream().map(known::get).toList(), OptionalLong.empty(), ParquetScan.PLAIN);
        }
        Part described = describe.get();
        if (described.columns().size() == own.size()) {
            IntStream.range(0, own.size())
                    .forEach(at -> known.put(own.get(at), described.columns().get(at)));
        }
        return described;
    }
}
