package wigeon.engine.source.json;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Format;
import wigeon.engine.source.Notice;
import wigeon.engine.source.ReadOptions;
import wigeon.engine.source.ReadRequest;
import wigeon.engine.source.copy.TextCopies;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.words.Words;

/** Reads every record itself, because DuckDB's reader guesses fields and types from a sample. */
public record JsonFormat(Database database) implements Format {
    private static final Pattern START = Pattern.compile("(\u00EF\u00BB\u00BF)?\\s*(\\[\\s*)?\\{\\s*\"[^\"]*\"\\s*:");
    private static final List<String> TEXT_TABLES = List.of("csv", "tsv", "tab", "psv");
    private static final ReadOptions AS_WRITTEN = new ReadOptions(
            null,
            null,
            null,
            0,
            null,
            List.of(
                    ReadOptions.Switch.KEEP_BLANK_ROWS,
                    ReadOptions.Switch.KEEP_FOOTER,
                    ReadOptions.Switch.KEEP_SPACES,
                    ReadOptions.Switch.KEEP_EMPTY_TEXT));

    @Override
    public String name() {
        return "JSON";
    }

    @Override
    public List<String> extensions() {
        return List.of("json", "jsonl", "ndjson", "geojson");
    }

    @Override
    public boolean recognises(FoundFile file, byte[] head) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        return extensions().contains(file.extension())
                ? !start.stripLeading().startsWith("<")
                : !TEXT_TABLES.contains(file.extension())
                        && START.matcher(start).lookingAt();
    }

    @Override
    public List<String> tables(Path file, Job job) {
        return RecordLists.in(file, job);
    }

    @Override
    public Contents read(ReadRequest request, Job job) {
        boolean keepsNested = request.options().has(ReadOptions.Switch.KEEP_NESTED);
        return TextCopies.read(
                database,
                request,
                AS_WRITTEN.withHeader(request.options().header()),
                (file, csv, copying) -> JsonCopy.write(file, request.table(), keepsNested, csv, copying),
                counts -> notices(counts.keySet(), keepsNested),
                job);
    }

    private static List<Notice> notices(Set<String> nested, boolean kept) {
        if (nested.isEmpty()) {
            return List.of();
        }
        String names = Notice.firstFew(nested.stream().map(Words::quoted).toList());
        return List.of(Notice.of(
                Notice.Kind.NOTE,
                "The fields nested in " + names
                        + (kept ? " are kept together as JSON text." : " have been expanded into columns."),
                Notice.Fix.ofSwitch(
                        kept ? "Expand into columns" : "Keep them together", ReadOptions.Switch.KEEP_NESTED, !kept)));
    }
}
