package wigeon.engine.format.parquet;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.metadata.ArrowSchemas;
import wigeon.engine.format.metadata.CoordinateSystems;
import wigeon.engine.format.metadata.FileMetadata;
import wigeon.engine.format.metadata.TimeCounts;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Format;
import wigeon.engine.source.Notice;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.ReadRequest;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** Learns each Parquet file's columns and row count from its footer. */
public record ParquetFormat(Database database) implements Format {
    private static final Pattern START = Pattern.compile("PAR[1E].{0,8}\\p{Cc}", Pattern.DOTALL);
    private static final String OVERLONG = "stored with more than 38 digits, which DuckDB cannot read without rounding";
    private static final String SAVE_AS_TEXT = "Have it saved as text or with fewer digits.";
    private static final long DECODED_WHOLE_BYTES = 1_000_000;

    @Override
    public String name() {
        return "Parquet";
    }

    @Override
    public List<String> extensions() {
        return List.of("parquet", "parq", "pq");
    }

    @Override
    public boolean recognises(FoundFile file, byte[] head) {
        String start = new String(head, StandardCharsets.ISO_8859_1).replaceAll("[\t\r\n]", " ");
        return extensions().contains(file.extension()) || START.matcher(start).lookingAt();
    }

    @Override
    public Contents read(ReadRequest request, Job job) {
        try (Session session = database.session(job.quiet())) {
            Map<String, Row> footers = footers(session, request.files());
            Map<String, List<FoundFile>> layouts = request.files().stream()
                    .collect(Collectors.groupingBy(file -> footer(footers, file).text(2)));
            Map<String, FileMetadata> metadata = metadata(session, request.files(), footers);
            KnownColumns known = new KnownColumns(layouts.size());
            Map<String, Part> firstOfLayout = new HashMap<>();
            Map<List<String>, Boolean> fine = new HashMap<>();
            List<Part> parts = new ArrayList<>();
            for (FoundFile file : request.files()) {
                Row footer = footer(footers, file);
                List<FoundFile> alike = Objects.requireNonNull(layouts.get(footer.text(2)));
                Part like = firstOfLayout.computeIfAbsent(
                        footer.text(2),
                        layout -> withUsualInstants(
                                session,
                                withoutOverlong(
                                        known.columnsOf(file, footer.cell(5), () -> describe(session, file)),
                                        file,
                                        footer),
                                alike,
                                alike.stream().allMatch(each -> isByDuckDb(footer(footers, each)))));
                // Some writers leave the count in the footer at 0.
                long rows = footer.whole(1) > 0 ? footer.whole(1) : session.count(allRows(file));
                Part part = CoordinateSystems.restore(
                        session, new Part(file.path(), like.columns(), OptionalLong.of(rows), like.scan()));
                FileMetadata own = metadata.get(file.path().toString());
                parts.add(
                        own == null
                                ? part
                                : own.restore(
                                        part,
                                        column -> fine.computeIfAbsent(
                                                List.of(footer.text(2), column),
                                                key -> hasNanoseconds(session, alike, Sql.name(column)))));
            }
            List<FoundFile> checksummed = request.files().stream()
                    .filter(file -> !isByDuckDb(footer(footers, file)) && PageChecksums.areIn(file))
                    .toList();
            return new Contents(
                    parts, Map.of(), "", verified(session, checksummed, request, job), leftOut(footers.values()));
        }
    }

    /** False if that is left to the check, as it is for large files that have not passed before. */
    private static boolean verified(Session session, List<FoundFile> files, ReadRequest request, Job job) {
        boolean small = files.stream().mapToLong(FoundFile::bytes).sum() <= DECODED_WHOLE_BYTES;
        if (small) {
            PageChecksums.verify(session, files, job);
        } else if (request.cache().recall(Boolean.class).isEmpty()) {
            if (!request.everyRow()) {
                return false;
            }
            PageChecksums.verify(session, files, job);
            request.cache().remember(true);
        }
        return true;
    }

    private static boolean isByDuckDb(Row footer) {
        return String.valueOf(footer.cell(4)).startsWith("DuckDB");
    }

    private static Row footer(Map<String, Row> footers, FoundFile file) {
        return Optional.ofNullable(footers.get(file.path().toString()))
                .orElseThrow(() -> new Problem(
                        "DuckDB cannot open a file with the name " + file.label() + ". Rename it, then try again."));
    }

    /** pandas stores zoned times in nanoseconds, a type that steps cannot work with. Few need it. */
    private static Part withUsualInstants(Session session, Part part, List<FoundFile> alike, boolean byDuckDb) {
        List<String> narrowed = part.columns().stream()
                .filter(column -> column.sqlType().equals("TIMESTAMPTZ_NS"))
                .map(Column::name)
                .filter(name -> !hasNanoseconds(session, alike, "epoch_ns(" + Sql.name(name) + ")"))
                .toList();
        Map<String, String> renamed = numberedTwins(part.columns());
        List<Column> columns = part.columns().stream()
                .map(column -> new Column(
                        renamed.getOrDefault(column.name(), column.name()),
                        narrowed.contains(column.name()) ? Column.INSTANT : column.sqlType()))
                .toList();
        return new Part(
                part.path(),
                columns,
                part.rows(),
                new ParquetScan(
                        new Schema(columns).find(ParquetScan.ROW_NUMBER).isEmpty(),
                        !byDuckDb
                                && columns.stream()
                                        .anyMatch(column -> column.dataType().isFloating()),
                        narrowed,
                        renamed));
    }

    private static boolean hasNanoseconds(Session session, List<FoundFile> files, String count) {
        Scan.Call call = new Scan.Call(files.stream().map(FoundFile::path).toList(), null, Map.of());
        return TimeCounts.hasNanoseconds(session, ParquetScan.PLAIN.from(call), count);
    }

    /** By path, for the files that have any. */
    private static Map<String, FileMetadata> metadata(
            Session session, List<FoundFile> files, Map<String, Row> footers) {
        String values = Stream.of(ArrowSchemas.KEY, FileMetadata.PANDAS, FileMetadata.PLACES)
                .map(key -> "any_value(try(decode(value))) FILTER (key = encode(" + Sql.text(key) + "))")
                .collect(Collectors.joining(", "));
        Map<List<@Nullable String>, FileMetadata> parsed = new HashMap<>();
        Map<String, FileMetadata> byPath = new HashMap<>();
        for (Row row : session.rows("SELECT file_name, " + values + " FROM parquet_kv_metadata("
                + Sql.pathsToRead(files.stream().map(FoundFile::path).toList()) + ") GROUP BY file_name")) {
            String arrow = row.cell(1);
            // pyarrow keeps the metadata of a table whose values it has changed, and they would be rounded.
            String places = isByDuckDb(Objects.requireNonNull(footers.get(row.text(0)))) ? row.cell(3) : null;
            byPath.put(
                    row.text(0),
                    parsed.computeIfAbsent(
                            Arrays.asList(arrow, row.cell(2), places),
                            key -> FileMetadata.of(
                                    arrow == null ? List.of() : ArrowSchemas.decode(arrow), row.cell(2), places)));
        }
        return byPath;
    }

    private static Map<String, String> numberedTwins(List<Column> columns) {
        Set<String> seen = new HashSet<>();
        List<Column> taken = new ArrayList<>(columns);
        Map<String, String> renamed = new LinkedHashMap<>();
        for (Column column : columns) {
            if (!seen.add(Contents.key(column.name()))) {
                String name = new Schema(taken).unusedName(column.name());
                taken.add(column.named(name));
                renamed.put(column.name(), name);
            }
        }
        return renamed;
    }

    /** DuckDB would round decimals of more than 38 digits to floating point, and offers no other way to read them. */
    private static Part withoutOverlong(Part part, FoundFile file, Row footer) {
        List<String> overlong = overlong(footer);
        List<Column> kept = part.columns().stream()
                .filter(column ->
                        !(overlong.contains(column.name()) && column.sqlType().equals("DOUBLE")))
                .toList();
        boolean nested = part.columns().size() - kept.size() < overlong.size();
        if (nested || kept.isEmpty()) {
            throw new Problem("In " + file.label() + ", " + Words.quoted(overlong.get(0)) + " is " + OVERLONG + ". "
                    + SAVE_AS_TEXT);
        }
        return new Part(part.path(), kept, part.rows(), part.scan());
    }

    private static List<String> overlong(Row footer) {
        String names = footer.cell(3);
        return names == null ? List.of() : List.of(names.split("\37", -1));
    }

    private static List<Notice> leftOut(Collection<Row> footers) {
        return footers.stream()
                .flatMap(footer -> overlong(footer).stream())
                .distinct()
                .sorted()
                .map(name -> Notice.of(
                        Notice.Kind.WARNING,
                        Words.quoted(name) + " is left out where it is " + OVERLONG + ". " + SAVE_AS_TEXT))
                .toList();
    }

    /** Each file's path, its row count, a digest that is equal for files with the same columns, the names of any overlong decimals, its writer, and its {@link KnownColumns#SIGNATURES}. */
    private static Map<String, Row> footers(Session session, List<FoundFile> files) {
        String paths = Sql.pathsToRead(files.stream().map(FoundFile::path).toList());
        String select =
                "SELECT file_name, num_rows, layout, too_long, created_by, signatures FROM parquet_file_metadata("
                        + paths
                        + ") JOIN ("
                        + "SELECT file_name, bit_xor(hash(column_id, name, type, repetition_type, num_children, converted_type, logical_type, precision, duckdb_type)) AS layout,"
                        + " string_agg(name, chr(31)) FILTER (precision > 38) AS too_long, " + KnownColumns.SIGNATURES
                        + " AS signatures"
                        + " FROM parquet_schema(" + paths + ") GROUP BY file_name) USING (file_name)";
        try {
            return session.rows(select).stream()
                    .collect(Collectors.toMap(row -> row.text(0), row -> row, (first, twin) -> first));
        } catch (QueryFailed failure) {
            if (files.size() == 1) {
                throw unreadable(files.get(0), failure);
            }
            // Halving finds the file at fault, which DuckDB's message does not always name.
            footers(session, files.subList(0, files.size() / 2));
            footers(session, files.subList(files.size() / 2, files.size()));
            throw failure;
        }
    }

    private static String allRows(FoundFile file) {
        return "SELECT * FROM " + ParquetScan.PLAIN.from(new Scan.Call(List.of(file.path()), null, Map.of()));
    }

    /** Also decodes some values, so that an unknown codec or encoding is refused here, with the file's name. */
    private static Part describe(Session session, FoundFile file) {
        String select = allRows(file);
        try {
            Schema schema = session.describe(select);
            if (schema.size() > Contents.MOST_COLUMNS) {
                throw Contents.tooManyColumns(file.label());
            }
            boolean small = file.bytes() <= DECODED_WHOLE_BYTES;
            session.rows(Scan.decodingAll("(" + select + (small ? ")" : " LIMIT 1)")));
            return new Part(file.path(), schema.columns(), OptionalLong.empty(), ParquetScan.PLAIN);
        } catch (QueryFailed failure) {
            throw unreadable(file, failure);
        }
    }

    private static Problem unreadable(FoundFile file, QueryFailed failure) {
        String reason = failure.reason();
        if (reason.contains("magic bytes") || reason.contains("too small") || reason.contains("Footer length")) {
            return new Problem(
                    file.label()
                            + " is damaged or is not a Parquet file: its end is missing, as after an unfinished copy or download."
                            + " Replace it with a whole copy.",
                    failure);
        }
        return new Problem(
                file.label() + " is damaged, or uses a part of Parquet that DuckDB cannot decode: "
                        + failure.getMessage(),
                failure);
    }
}
