package wigeon.engine.source.copy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Notice;
import wigeon.engine.source.Part;
import wigeon.engine.source.Quoting;
import wigeon.engine.source.ReadOptions;
import wigeon.engine.source.ReadRequest;
import wigeon.engine.source.Scan;
import wigeon.engine.source.csv.CsvFormat;
import wigeon.engine.source.values.Evidence;

/** Reads files through CSV copies, so that their titles, markers and types get the same care as a CSV file's. */
public final class TextCopies {
    private TextCopies() {}

    /**
     * What writing one copy has shown.
     *
     * @param textOnly the positions of the columns in which the file stores nothing but text
     * @param counts how often each kind of thing worth a notice occurred
     */
    public record Learnt(List<Integer> textOnly, Map<String, Long> counts) {}

    /** {@code notices} is given the counts of all the files added up. */
    public static Contents read(
            Database database,
            ReadRequest request,
            ReadOptions options,
            StandIns.Copier<Learnt> copier,
            Function<Map<String, Long>, List<Notice>> notices,
            Job job) {
        List<StandIns.Copy<Learnt>> copies = new StandIns(database, request).all(Learnt.class, copier, job);
        ReadOptions exact =
                options.withSeparator(",").withQuoting(Quoting.DOUBLE).withEncoding("UTF-8");
        // Every row has been read once already, and a half-checked column could not be told from one of text.
        ReadRequest onCopies =
                new ReadRequest(copies.stream().map(StandIns.Copy::file).toList(), null, exact, true, request.cache());
        Contents contents = new CsvFormat(database).read(onCopies, job.stage("Checking every row", 0, 1));

        Map<String, Evidence> evidence = new HashMap<>(contents.evidence());
        Set<String> withValues = withValues(database, copies, contents, job);
        // Where a file has types of its own, 123 stored as text is a code. Dates are often text for want of a type.
        evidence.entrySet()
                .removeIf(column -> !withValues.contains(column.getKey())
                        && column.getValue().hasNumbersOrDates()
                        && !column.getValue().hasDates());
        Map<String, Long> counts = new TreeMap<>();
        copies.forEach(copy -> copy.learnt().counts().forEach((kind, count) -> counts.merge(kind, count, Long::sum)));
        return new Contents(
                contents.parts(),
                evidence,
                "",
                contents.complete(),
                Stream.concat(contents.notices().stream(), notices.apply(counts).stream())
                        .toList());
    }

    /** The keys of the columns in which some file stores more than text. */
    private static Set<String> withValues(
            Database database, List<StandIns.Copy<Learnt>> copies, Contents contents, Job job) {
        Set<String> keys = new HashSet<>();
        Map<Scan, List<String>> fields = new HashMap<>();
        try (Session session = database.session(job.quiet())) {
            for (int index = 0; index < copies.size(); index++) {
                Part part = contents.parts().get(index);
                List<String> names = fields.computeIfAbsent(
                        part.scan(),
                        scan -> session.describe("SELECT * FROM "
                                        + scan.from(new Scan.Call(List.of(part.path()), null, Map.of())))
                                .names());
                Set<Integer> textOnly = Set.copyOf(copies.get(index).learnt().textOnly());
                IntStream.range(0, names.size())
                        .filter(position -> !textOnly.contains(position))
                        .forEach(position -> keys.add(Contents.key(names.get(position))));
            }
        }
        return keys;
    }
}
