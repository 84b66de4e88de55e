package wigeon.engine.format.json;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.format.copy.TextCopies;
import wigeon.engine.job.Job;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Format;
import wigeon.engine.source.Notice;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.scan.ReadRequest;
import wigeon.engine.source.values.Evidence;
import wigeon.engine.words.Words;

/** Reads every record itself, because DuckDB's reader guesses fields and types from a sample. */
public record JsonFormat(Database database) implements Format {
    private static final Pattern START = Pattern.compile("(\u00EF\u00BB\u00BF)?\\s*(\\[\\s*)?\\{\\s*\"[^\"]*\"\\s*:");
    /** Other endings, such as a notebook's, are JSON that is not data. */
    private static final List<String> VAGUE_ENDINGS = List.of("", "txt", "log", "dat");

    private static final ReadOptions AS_WRITTEN = new ReadOptions(
            null,
            null,
            null,
            0,
            null,
            List.of(
                    ReadOptions.Switch.KEEP_BLANK_ROWS,
                    ReadOptions.Switch.KEEP_FOOTER,
                    ReadOptions.Switch.KEEP_UNITS_ROW,
                    ReadOptions.Switch.KEEP_REPEATED_HEADERS,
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
                : VAGUE_ENDINGS.contains(file.extension())
                        && START.matcher(start).lookingAt();
    }

    @Override
    public List<String> tables(Path file, Job job) {
        return RecordLists.in(file, Long.MAX_VALUE, job).tables();
    }

    @Override
    public Listing firstTables(Path file, Job job) {
        return RecordLists.in(file, RecordLists.LONG_LIST, job);
    }

    @Override
    public Contents read(ReadRequest request, Job job) {
        boolean keepsNested = request.options().has(ReadOptions.Switch.KEEP_NESTED);
        Contents contents = TextCopies.read(
                database,
                request,
                AS_WRITTEN.withHeader(request.options().header()),
                (file, csv, mostRows, copying) -> (mostRows == Long.MAX_VALUE && request.table() == null
                                ? JsonLines.copy(
                                        file,
                                        keepsNested,
                                        csv,
                                        database.limits().threads(),
                                        copying)
                                : Optional.<TextCopies.Learnt>empty())
                        .orElseGet(() -> JsonCopy.write(file, request.table(), keepsNested, csv, mostRows, copying)),
                counts -> notices(counts.keySet(), keepsNested),
                job);
        contents.evidence().values().forEach(Evidence::forgetLines);
        FoundFile first = request.files().get(0);
        if (request.files().size() > 1
                || request.table() != null
                || !first.extension().equals("json")
                || contents.parts().get(0).rows().orElse(0) != 1) {
            return contents;
        }
        Notice oneRow = new Notice(
                first.label()
                        + " holds one record, so it is one row. If it is a table saved column by column, as pandas does unless given orient=\"records\", save it as a list of records.");
        return new Contents(
                contents.parts(),
                contents.evidence(),
                contents.separator(),
                contents.complete(),
                Stream.concat(Stream.of(oneRow), contents.notices().stream()).toList());
    }

    private static List<Notice> notices(Set<String> counted, boolean kept) {
        List<Notice> notices = new ArrayList<>(nestedFields(
                counted.stream()
                        .filter(name -> !name.equals(JsonCopy.LABELS_LEFT_OUT))
                        .toList(),
                kept));
        if (counted.contains(JsonCopy.LABELS_LEFT_OUT)) {
            notices.add(
                    Notice.of(
                            Notice.Kind.WARNING,
                            "The rows' labels in “index” are left out. To keep them, save the table from pandas with orient=\"table\"."));
        }
        return notices;
    }

    private static List<Notice> nestedFields(List<String> nested, boolean kept) {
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
