package wigeon.engine.source.survey;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import wigeon.engine.disk.Digest;
import wigeon.engine.disk.FileStamp;
import wigeon.engine.expression.Call;
import wigeon.engine.job.Job;
import wigeon.engine.remote.server.RemoteTable;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.Servers;
import wigeon.engine.remote.server.TableDescription;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Format;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.ReadRequest;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.source.values.TypeChoice;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** Describes a table on a server as a source whose rows are not on this computer. */
public final class ServerSurveys {
    private ServerSurveys() {}

    /** The rows must be fetched first, so reading them here fails rather than give none. */
    public record ServerScan(RemoteTable table) implements Scan {
        @Override
        public String from(Call call) {
            String refusal =
                    "error(" + Sql.text("This table is on a server. For this, copy it to this computer first.") + ")";
            return "("
                    + Sql.standIn(TableDescription.schema(table.description().columns())
                            .columns()) + " WHERE " + refusal + ")";
        }
    }

    private record ServerFormat(String name) implements Format {
        @Override
        public List<String> extensions() {
            return List.of();
        }

        @Override
        public boolean recognises(FoundFile file, byte[] head) {
            return false;
        }

        @Override
        public Contents read(ReadRequest request, Job job) {
            throw new IllegalStateException("A server has no files");
        }
    }

    /** Only DuckDB reads values as another type, so with such an edit the survey is that of a copy. */
    public static Survey survey(
            SourceSpec spec, Server server, Servers servers, Function<Path, Survey> ofCopy, Job job) {
        RemoteTable table = servers.link(server).open(server.database(), spec.table(), job);
        Schema schema = TableDescription.schema(table.description().columns());
        Optional<Column> retyped = schema.columns().stream()
                .filter(column -> isRetyped(column, spec.editOf(column.name())))
                .findFirst();
        if (retyped.isPresent()) {
            String purpose = "Reading " + Words.quoted(retyped.get().name())
                    + " in another way than the server does takes a copy of the table.";
            return ofCopy.apply(table.link().copy(server.database(), table.description(), purpose, job));
        }
        Path place = spec.paths().get(0);
        return new Survey(
                new ServerFormat(server.kind().label()),
                List.of(new FoundFile(
                        place, place, spec.name(), 0, new FileStamp(0, Instant.EPOCH, ""), List.of(), null)),
                List.of(),
                Contents.typed(List.of(new Part(place, schema.columns(), OptionalLong.empty(), new ServerScan(table)))),
                Digest.of(List.of(server, table.description(), table.edition())),
                null,
                List.of(),
                Set.of());
    }

    /** A marker such as NA, from the text file that a project was made on, matches no number or date. */
    private static boolean isRetyped(Column column, ColumnEdit edit) {
        TypeChoice choice = edit.type();
        Set<String> markers = Objects.requireNonNullElse(edit.missing(), Set.of());
        boolean marksValues = column.type() != ColumnType.TEXT
                && markers.stream().anyMatch(marker -> marker.matches("(?is).*(\\d|inf|true|false|\\[).*"));
        return !edit.hidden() && (marksValues || (choice != null && choice.type() != column.type()));
    }
}
