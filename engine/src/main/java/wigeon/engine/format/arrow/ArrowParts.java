package wigeon.engine.format.arrow;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.copy.StandIns;
import wigeon.engine.format.metadata.FileMetadata;
import wigeon.engine.format.metadata.TimeCounts;
import wigeon.engine.format.parquet.ParquetFormat;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Contents;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.ReadRequest;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.sql.Sql;

/** Learns what is in Arrow files. Those that {@link ReadArrow} cannot read in place are read through a copy. */
record ArrowParts(Database database) {
    /** Up to this many files are each read by a call of their own, so that a filter on folder columns skips some. */
    private static final int MOST_SEPARATE_FILES = 400;

    List<Part> of(ReadRequest request, Job job) {
        Map<Scan, List<Column>> described = new HashMap<>();
        List<Part> parts = new ArrayList<>();
        try (Session session = database.session(job.quiet())) {
            for (FoundFile file : request.files()) {
                job.stopIfCancelled();
                job.report((double) parts.size() / request.files().size());
                try {
                    boolean indexed = isIndexed(file);
                    Optional<Part> direct = indexed
                            ? inPlace(file, request.files().size() > MOST_SEPARATE_FILES, session, described)
                            : Optional.empty();
                    parts.add(direct.isPresent() ? direct.get() : copied(file, indexed, request, session, job));
                } catch (Problem failure) {
                    throw failure;
                } catch (IOException | RuntimeException failure) {
                    throw ArrowReaders.explain(file, failure);
                }
            }
        }
        return parts;
    }

    /** False for Arrow's stream form, which has no list of its batches. */
    private static boolean isIndexed(FoundFile file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file.path())) {
            String start = new String(bytes.readNBytes(ArrowFormat.MAGIC.length()), StandardCharsets.ISO_8859_1);
            if (start.startsWith("FEA1")) {
                throw new Problem(
                        file.label()
                                + " is in the first Feather format, from before 2020. Save it again with the arrow package of R or Python.");
            }
            if (!start.equals(ArrowFormat.MAGIC) && !start.startsWith("\u00FF\u00FF\u00FF\u00FF")) {
                throw new Problem(file.label() + " is not a Feather or Arrow file, whatever its name says.");
            }
            return start.equals(ArrowFormat.MAGIC);
        }
    }

    static List<String> layout(List<Field> fields) {
        return fields.stream()
                .map(field -> field.getType() + (field.getDictionary() == null ? "" : " coded"))
                .toList();
    }

    private static Optional<Part> inPlace(
            FoundFile found, boolean many, Session session, Map<Scan, List<Column>> described) throws IOException {
        try (ArrowFile file = new ArrowFile(found.path())) {
            List<Field> fields = file.fields();
            if (fields.size() > Contents.MOST_COLUMNS) {
                throw Contents.tooManyColumns(found.label());
            }
            if (fields.isEmpty()) {
                throw new Problem(found.label() + " has no columns.");
            }
            for (Field field : fields) {
                if (VectorMapping.of(field).isEmpty()
                        || (field.getDictionary() != null
                                && !VectorMapping.isText(
                                        file.dictionary(field).getField().getType()))) {
                    return Optional.empty();
                }
            }
            List<Column> named = new ArrayList<>();
            List<String> terms = new ArrayList<>();
            for (Field field : fields) {
                VectorMapping carrier = VectorMapping.of(field).orElseThrow();
                String value = "stored.c" + terms.size();
                String name = new Schema(named)
                        .unusedName(field.getName().isEmpty() ? "column_" + (terms.size() + 1) : field.getName());
                named.add(new Column(name, ""));
                terms.add((losesNanoseconds(found, field, value, session)
                                ? VectorMapping.nanoseconds(value)
                                : carrier.sql().apply(value))
                        + " AS " + Sql.name(name));
            }
            Scan scan = new ArrowScan(terms, layout(fields), many);
            List<Column> columns = described.computeIfAbsent(
                    scan,
                    first -> session.describe(
                                    "SELECT * FROM " + scan.from(new Scan.Call(List.of(found.path()), null, Map.of())))
                            .columns());
            return Optional.of(restored(
                    new Part(found.path(), columns, OptionalLong.of(file.rows()), scan), file.metadata(), session));
        }
    }

    private static Part restored(Part part, FileMetadata metadata, Session session) {
        String from = part.scan().from(new Scan.Call(List.of(part.path()), null, Map.of()));
        return metadata.restore(part, column -> TimeCounts.hasNanoseconds(session, from, Sql.name(column)));
    }

    /** DuckDB's times with a zone end at microseconds. Finer ones are read as times in UTC. */
    private static boolean losesNanoseconds(FoundFile file, Field field, String value, Session session) {
        return field.getType() instanceof ArrowType.Timestamp stamp
                && stamp.getTimezone() != null
                && stamp.getUnit() == TimeUnit.NANOSECOND
                && TimeCounts.hasNanoseconds(session, ReadArrow.call(List.of(file.path())) + " AS stored", value);
    }

    private Part copied(FoundFile file, boolean indexed, ReadRequest request, Session session, Job job)
            throws IOException {
        FileMetadata metadata = ArrowCopy.metadata(file, indexed, job.quiet());
        FoundFile copy = new StandIns(request)
                .of(
                        file,
                        Long.class,
                        (found, parquet, copying) -> ArrowCopy.write(database, found, indexed, parquet, copying),
                        job.stage("Reading " + file.label(), 0, 1))
                .file();
        Part part = new ParquetFormat(database)
                .read(request.onCopies(List.of(copy), request.options()), job)
                .parts()
                .get(0);
        return restored(part, metadata, session);
    }
}
