package wigeon.engine.format.copy;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.csv.CsvFormat;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Notice;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.ReadRequest;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.source.values.Evidence;
import wigeon.engine.source.values.FileConventions;
import wigeon.engine.source.values.Inference;
import wigeon.engine.words.Words;

/** Reads files through CSV copies, so that their titles, markers and types get the same care as a CSV file's. */
public final class TextCopies {
    private TextCopies() {}

    /**
     * What writing one copy has shown.
     *
     * @param textOnly the positions of the columns in which the file stores nothing but text
     * @param named whether the copy's first row is known to be the names; if not, it is judged as a CSV file's is
     * @param counts how often each kind of thing worth a notice occurred
     * @param whole false if there are more rows than were wanted
     * @param formats by position, those in which the file shows whole columns
     */
    public record Learnt(
            List<Integer> textOnly,
            boolean named,
            Map<String, Long> counts,
            boolean whole,
            @JsonSetter(nulls = Nulls.AS_EMPTY) Map<Integer, ColumnFormat> formats) {
        public Learnt(List<Integer> textOnly, boolean named, Map<String, Long> counts, boolean whole) {
            this(textOnly, named, counts, whole, Map.of());
        }
    }

    /** Writes up to {@code mostRows} rows of a file as CSV. */
    public interface Copier {
        Learnt copy(FoundFile file, Path csv, long mostRows, Job job) throws IOException;
    }

    /** {@code notices} is given the counts of all the files added up. */
    public static Contents read(
            Database database,
            ReadRequest request,
            ReadOptions options,
            Copier copier,
            Function<Map<String, Long>, List<Notice>> notices,
            Job job) {
        LongFunction<List<StandIns.Copy<Learnt>>> copy = mostRows -> new StandIns(request, mostRows)
                .all(Learnt.class, (file, csv, copying) -> copier.copy(file, csv, mostRows, copying), job);
        if (!request.everyRow() && request.tableNumber() == 1 && ReadRequest.isOneLargeFile(request.files())) {
            List<StandIns.Copy<Learnt>> start = copy.apply(FirstRowsScan.COPIED_ROWS);
            Contents first = read(database, request.ofFirstRows(), options, start, notices, job);
            Optional<Contents> enough = start.get(0).learnt().whole()
                    ? Optional.of(first)
                    : FirstRowsScan.of(first, request.files().get(0).label());
            if (enough.isPresent()) {
                return enough.get();
            }
        }
        return read(database, request, options, copy.apply(Long.MAX_VALUE), notices, job);
    }

    private static Contents read(
            Database database,
            ReadRequest request,
            ReadOptions options,
            List<StandIns.Copy<Learnt>> copies,
            Function<Map<String, Long>, List<Notice>> notices,
            Job job) {
        boolean named = copies.stream().allMatch(copy -> copy.learnt().named());
        ReadOptions exact = (named ? options.withHeader(true) : options)
                .withSeparator(",")
                .withQuoting(Quoting.DOUBLE)
                .withEncoding("UTF-8");
        // Every row has been read once already, and a half-checked column could not be told from one of text.
        ReadRequest onCopies = request.onCopies(
                        copies.stream().map(StandIns.Copy::file).toList(), exact)
                .ofEveryRow();
        Contents contents = new CsvFormat(database).read(onCopies, job.stage("Checking every row", 0, 1));

        List<List<String>> fields = fields(database, contents, job);
        Set<String> withValues = withValues(copies, fields);
        // Where a file has types of its own, 123 stored as text is a code. Dates are often text for want of a type.
        Map<String, Evidence> codes = new HashMap<>(contents.evidence());
        codes.keySet().removeAll(withValues);
        codes.values().removeIf(column -> !column.hasNumbersOrDates() || column.hasDates());
        boolean converted = request.options().has(ReadOptions.Switch.TEXT_AS_NUMBERS);
        Map<String, Evidence> evidence = new HashMap<>(contents.evidence());
        if (!converted) {
            evidence.keySet().removeAll(codes.keySet());
        }
        List<Notice> all = new ArrayList<>(contents.notices());
        numbersAsText(contents.parts().get(0), codes, converted).ifPresent(all::add);
        Map<String, Long> counts = new TreeMap<>();
        copies.forEach(copy -> copy.learnt().counts().forEach((kind, count) -> counts.merge(kind, count, Long::sum)));
        all.addAll(notices.apply(counts));
        // Naming the comma keeps a stored 1.234 from being read as thousands because some text cell holds 1,5.
        return new Contents(
                contents.parts(),
                evidence,
                contents.separator(),
                contents.complete(),
                all,
                contents.tables(),
                formats(copies, fields));
    }

    /** Names the columns of text that, in a CSV file, would have been numbers. */
    private static Optional<Notice> numbersAsText(Part part, Map<String, Evidence> codes, boolean converted) {
        FileConventions conventions = FileConventions.of(",", codes.values());
        List<String> names = part.columns().stream()
                .map(Column::name)
                .filter(name -> Optional.ofNullable(codes.get(Contents.key(name)))
                        .filter(evidence -> new Inference(evidence, conventions, null, false)
                                .automatic()
                                .typing()
                                .type()
                                .isNumber())
                        .isPresent())
                .map(Words::quoted)
                .toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(Notice.of(
                        Notice.Kind.NOTE,
                        "The file stores the numbers in " + Notice.firstFew(names) + " as text"
                                + (converted ? ". They are read as numbers." : ", so they are read as text."),
                        Notice.Fix.ofSwitch(
                                converted ? "Keep as text" : "Read as numbers",
                                ReadOptions.Switch.TEXT_AS_NUMBERS,
                                !converted)));
    }

    /** For each part, the keys of its copy's fields, in order. */
    private static List<List<String>> fields(Database database, Contents contents, Job job) {
        Map<Scan, List<String>> fields = new HashMap<>();
        try (Session session = database.session(job.quiet())) {
            return contents.parts().stream()
                    .map(part -> fields.computeIfAbsent(
                            part.scan(),
                            scan -> session
                                    .describe("SELECT * FROM "
                                            + scan.from(new Scan.Call(List.of(part.path()), null, Map.of())))
                                    .names()
                                    .stream()
                                    .map(Contents::key)
                                    .toList()))
                    .toList();
        }
    }

    /** The keys of the columns in which some file stores more than text. */
    private static Set<String> withValues(List<StandIns.Copy<Learnt>> copies, List<List<String>> fields) {
        Set<String> keys = new HashSet<>();
        for (int index = 0; index < copies.size(); index++) {
            List<String> own = fields.get(index);
            Set<Integer> textOnly = Set.copyOf(copies.get(index).learnt().textOnly());
            IntStream.range(0, own.size())
                    .filter(position -> !textOnly.contains(position))
                    .forEach(position -> keys.add(own.get(position)));
        }
        return keys;
    }

    /** By the columns' keys, the formats on which all files that have the column agree. */
    private static Map<String, ColumnFormat> formats(List<StandIns.Copy<Learnt>> copies, List<List<String>> fields) {
        Map<String, ColumnFormat> formats = new HashMap<>();
        for (int index = 0; index < copies.size(); index++) {
            for (int position = 0; position < fields.get(index).size(); position++) {
                formats.merge(
                        fields.get(index).get(position),
                        copies.get(index).learnt().formats().getOrDefault(position, ColumnFormat.NONE),
                        (one, other) -> one.equals(other) ? one : ColumnFormat.NONE);
            }
        }
        formats.values().removeIf(ColumnFormat.NONE::equals);
        return formats;
    }
}
