package wigeon.engine.source.dataset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.remote.server.RemoteTable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Derivation;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Contents;
import wigeon.engine.source.DataFile;
import wigeon.engine.source.Notice;
import wigeon.engine.source.SourceChanged;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.column.SourceColumns;
import wigeon.engine.source.copy.FastCopyFile;
import wigeon.engine.source.survey.ServerSurveys;
import wigeon.engine.source.survey.Survey;
import wigeon.engine.source.survey.Surveyor;
import wigeon.engine.source.values.Widening;
import wigeon.engine.sql.Query;

/**
 * An opened source, as it was at one moment.
 *
 * @param format the format's name, such as "CSV"
 * @param query the rows in file order; until {@code checked}, it fails on a value that does not fit its column
 * @param checked whether every value is known to fit its column
 * @param notices most pressing first
 * @param fingerprint differs whenever the files, or the way they are read, differ
 * @param derivations folder columns that a filter on a date can use to skip files
 */
public record Dataset(
        SourceSpec spec,
        String format,
        List<DataFile> files,
        Query query,
        OptionalLong rows,
        boolean checked,
        List<Notice> notices,
        List<Derivation> derivations,
        String fingerprint,
        DatasetParts parts) {
    public Dataset {
        files = List.copyOf(files);
        notices = notices.stream().sorted(Comparator.comparing(Notice::kind)).toList();
        derivations = List.copyOf(derivations);
    }

    public boolean isParquet() {
        return format.equals("Parquet");
    }

    public boolean isWorkbook() {
        return format.equals("Excel") || format.equals("OpenDocument");
    }

    public Schema schema() {
        return query.schema();
    }

    /** Set if the rows are on a server, from which they must be fetched before {@link #query} can be of any use. */
    public Optional<RemoteTable> remote() {
        return parts.contents().parts().get(0).scan() instanceof ServerSurveys.ServerScan scan
                ? Optional.of(scan.table())
                : Optional.empty();
    }

    public long bytes() {
        return files.stream().mapToLong(DataFile::bytes).sum();
    }

    /** Whether any file has been added, removed, written or swapped since the dataset was opened, or a working copy has gone. It reads none. */
    public boolean changed(Job job) {
        if (spec.server() != null) {
            return remote().map(RemoteTable::isOutOfDate)
                    .orElseGet(() -> Files.notExists(files.get(0).path()));
        }
        return !Surveyor.stamp(Surveyor.list(spec, job)).equals(parts.survey().stamp())
                || !parts.survey().copies().stream().allMatch(Files::exists);
    }

    public void requireUnchanged(Job job) {
        if (changed(job)) {
            throw new SourceChanged(spec.name());
        }
    }

    /** The sheets or tables that {@link SourceSpec#table} can name; empty if the format has none. */
    public List<String> tables() {
        return parts.survey().tables();
    }

    /** The sheets that are stacked, in order; empty if none are. */
    public List<String> stackedSheets() {
        return parts.survey().files().stream()
                .flatMap(file -> Stream.ofNullable(file.sheet()))
                .distinct()
                .toList();
    }

    /** Every column that was found, hidden ones included. */
    public List<SourceColumn> columns() {
        return parts.columns();
    }

    /** A SELECT of up to {@code count} rows in file order, starting at row {@code first}, counted from 0. It reads the fast copy if there is one. */
    public String slice(long first, long count) {
        return fastCopy()
                .map(file -> FastCopyFile.slice(file, schema(), first, count))
                .orElseGet(() -> parts.sql().slice(first, count));
    }

    /** Whether the same rows can be had from a typed, columnar copy. One may come or go at any time. */
    public boolean hasFastCopy() {
        return fastCopy().isPresent();
    }

    /** Only checked data is copied, so a first look that finds a copy has guessed the same columns. */
    private Optional<Path> fastCopy() {
        return parts.fastCopy().existing();
    }

    /** The same dataset with a query that reads the fast copy, if there is one now. It is for use at once. */
    public Dataset onFastCopy() {
        return fastCopy()
                .map(file -> Query.of(
                        query.name(), "A fast copy of " + spec.name(), FastCopyFile.select(file, schema()), schema()))
                .map(same ->
                        new Dataset(spec, format, files, same, rows, checked, notices, derivations, fingerprint, parts))
                .orElse(this);
    }

    /** The folders to hold for as long as it is open. */
    public Stream<Path> copies() {
        return Stream.concat(
                parts.survey().copies().stream(),
                Stream.of(parts.fastCopy().temporary().resolveSibling("")));
    }

    Dataset withNotices(List<Notice> more) {
        List<Notice> all = Stream.concat(more.stream(), notices.stream()).toList();
        return new Dataset(spec, format, files, query, rows, checked, all, derivations, fingerprint, parts);
    }

    /** The columns that are decimals in the files themselves, and not numbers in text or doubles that stand for them. */
    public List<Column> storedDecimals() {
        Set<String> stored = parts.survey().contents().parts().stream()
                .flatMap(part -> part.columns().stream()
                        .filter(column -> column.sqlType().startsWith("DECIMAL")
                                && !part.scan().plainNumbers().contains(column.name())))
                .map(column -> Contents.key(column.name()))
                .collect(Collectors.toSet());
        return columns().stream()
                .filter(column -> !column.hidden()
                        && stored.contains(Contents.key(column.original()))
                        && column.column().sqlType().startsWith("DECIMAL"))
                .map(SourceColumn::column)
                .toList();
    }

    /** The text columns that hold nothing, or only markers such as NA, and so might as well be of any type. */
    public List<String> blankColumns() {
        Contents contents = parts.survey().contents();
        Map<String, Set<String>> stored = SourceColumns.storedTypes(contents);
        Predicate<SourceColumn> blank =
                column -> Optional.ofNullable(contents.evidence().get(Contents.key(column.original())))
                        .map(evidence -> contents.complete()
                                && !evidence.hasWords()
                                && !evidence.hasNumbersOrDates()
                                && !evidence.hasInfinities())
                        .orElseGet(() -> Set.of(Widening.NO_TYPE).equals(stored.get(column.original())));
        return columns().stream()
                .filter(column -> !column.hidden()
                        && column.edit().type() == null
                        && column.column().type() == ColumnType.TEXT)
                .filter(blank)
                .map(column -> column.column().name())
                .toList();
    }

    /** The source with those of its columns of text kept as written that go with text elsewhere, even if all look like numbers. */
    public SourceSpec keepingText(Predicate<String> goesWithText) {
        List<String> names = columns().stream()
                .filter(column -> column.found().type() == ColumnType.TEXT
                        && column.edit().type() == null)
                .filter(column -> !checked || column.column().type() != ColumnType.TEXT)
                .filter(column -> goesWithText.test(column.column().name()))
                .map(SourceColumn::original)
                .toList();
        return spec.withColumns(names, edit -> edit.withType(ColumnType.TEXT));
    }

    /** Times work on a session, and tells which of these files it read, whether in place or through working copies. */
    public Cost measure(Session session, Runnable work) {
        Survey survey = parts.survey();
        Map<Path, Long> before = survey.format().bytesDelivered();
        Cost cost = session.measure(work);
        Map<Path, Long> bytes = new HashMap<>(cost.bytesByFile());
        survey.format().bytesDelivered().forEach((file, total) -> {
            long more = total - before.getOrDefault(file, 0L);
            if (more > 0) {
                bytes.put(file, more);
            }
        });
        for (int index = 0; index < survey.files().size(); index++) {
            Long read = bytes.remove(survey.contents().parts().get(index).path());
            if (read != null) {
                bytes.put(survey.files().get(index).path(), read);
            }
        }
        return new Cost(cost.time(), bytes);
    }
}
