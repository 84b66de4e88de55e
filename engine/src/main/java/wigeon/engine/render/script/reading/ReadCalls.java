package wigeon.engine.render.script.reading;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Contents;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.Original;
import wigeon.engine.source.folder.FolderColumn;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.SeparatedText;
import wigeon.engine.source.values.Evidence;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.source.values.Typing;

/** Works out the calls that read a checked dataset's own files, one for each run of like files. */
public final class ReadCalls {
    private static final int MOST_CALLS = 24;
    private static final int SURE_DIGITS = 15;
    /** The product of two such numbers fits in 64 bits, and so does the sum of as many as a computer holds. */
    private static final int HARMLESS_DIGITS = 9;

    private final Dataset dataset;
    private final ReaderAbilities reader;
    private final boolean ordered;
    private final List<SourceColumn> shown;

    private ReadCalls(Dataset dataset, ReaderAbilities reader, boolean ordered, @Nullable Set<String> needed) {
        this.dataset = dataset;
        this.reader = reader;
        this.ordered = ordered;
        List<SourceColumn> all =
                dataset.columns().stream().filter(column -> !column.hidden()).toList();
        shown = dataset.isParquet() && reader.isEager()
                ? only(all, needed, column -> column.column().name())
                : all;
    }

    /** Empty if the language cannot read them as Wigeon does. {@code needed} is null for all columns. */
    public static Optional<List<ReadCall>> of(
            Dataset dataset, ReaderAbilities reader, boolean ordered, @Nullable Set<String> needed) {
        return dataset.spec().server() == null
                ? new ReadCalls(dataset, reader, ordered, needed).all()
                : Optional.empty();
    }

    public static ReadCall of(Export export, Dataset dataset) {
        List<Column> fields = dataset.schema().columns();
        return new ReadCall(
                new FileList(List.of(export.file())),
                new ReadCall.Parquet(false),
                fields,
                Map.of(),
                List.of(),
                null,
                Output.all(dataset.schema()),
                List.of(),
                hasInfinities(fields),
                hasLongNumbers(fields));
    }

    private static <T> List<T> only(List<T> all, @Nullable Set<String> needed, Function<T, String> name) {
        List<T> kept = all.stream()
                .filter(each -> needed == null || needed.contains(name.apply(each)))
                .toList();
        return kept.isEmpty() ? all.subList(0, 1) : kept;
    }

    private Optional<List<ReadCall>> all() {
        List<List<Original>> runs = new ArrayList<>();
        Object previous = null;
        for (Original file : Original.of(dataset)) {
            if (!isReadable(file)) {
                return Optional.empty();
            }
            Object likeness = likeness(file);
            if (!likeness.equals(previous)) {
                runs.add(new ArrayList<>());
            }
            previous = likeness;
            runs.get(runs.size() - 1).add(file);
        }
        List<ReadCall> readings = runs.stream()
                .limit(MOST_CALLS)
                .flatMap(run -> reading(run).stream())
                .toList();
        return Optional.of(readings).filter(all -> all.size() == runs.size());
    }

    private boolean isReadable(Original file) {
        Part part = file.part();
        if (!file.standsAlone()) {
            return false;
        }
        if (dataset.format().equals("CSV")) {
            SeparatedText text = part.text();
            // Only these names mean the same in Java, R and Python. Python decodes a file as it stands.
            return text != null
                    && (text.encoding().equals("UTF-8")
                            || (text.encoding().matches("UTF-16[LB]E|windows-125\\d|ISO-8859-\\d+|KOI8-R")
                                    && !text.has(SeparatedText.Trait.GZIPPED)));
        }
        return part.path().equals(file.file().path())
                && part.scan().readsAsStored()
                && (dataset.isParquet()
                        || new String(file.file().head(), StandardCharsets.ISO_8859_1).startsWith("ARROW1"));
    }

    private Object likeness(Original file) {
        Part part = file.part();
        SeparatedText text = part.text();
        if (text != null && (text.rows().isPresent() || !reader.readsMany(text, keepsEmptyText(text)))) {
            return file;
        }
        return List.of(
                Optional.ofNullable(text),
                text != null && hasPlainHeader(file.file(), text),
                part.columns(),
                shown.stream()
                        .map(column -> column.typing().in(part.conventions()))
                        .toList(),
                folders().stream().map(folder -> folder.placeIn(file.file())).toList());
    }

    private List<FolderColumn> folders() {
        return dataset.columns().stream()
                .flatMap(column -> column.origin() instanceof SourceColumn.Origin.InFolderNames in
                        ? Stream.of(in.folder())
                        : Stream.empty())
                .toList();
    }

    private Optional<Evidence> evidence(SourceColumn column) {
        return Optional.ofNullable(dataset.parts().contents().evidence().get(Contents.key(column.original())));
    }

    private boolean keepsEmptyText(SeparatedText text) {
        return !text.has(SeparatedText.Trait.QUOTED_MISSING)
                && shown.stream()
                        .anyMatch(column -> column.column().type() == ColumnType.TEXT
                                && !column.typing().emptyIsMissing()
                                && evidence(column)
                                        .filter(Evidence::hasEmptyText)
                                        .isPresent());
    }

    private ReadCall.Text textForm(FoundFile file, SeparatedText text) {
        boolean keepsEmptyText = keepsEmptyText(text);
        boolean blankRows = text.has(SeparatedText.Trait.SEPARATOR_ROWS)
                || (text.has(SeparatedText.Trait.EMPTY_LINES) && !reader.skipsEmptyLines());
        Stream<String> markers = shown.stream()
                .flatMap(column -> column.typing().markers().stream())
                .distinct()
                .filter(marker -> !blankRows
                        && shown.stream()
                                .allMatch(
                                        column -> column.typing().markers().contains(marker) || lacks(column, marker)));
        List<String> missing = keepsEmptyText
                ? List.of()
                : Stream.concat(Stream.of(""), markers).distinct().toList();
        return new ReadCall.Text(text, hasPlainHeader(file, text), missing, keepsEmptyText, blankRows);
    }

    /** Only the usual markers are looked for in every column. */
    private boolean lacks(SourceColumn column, String marker) {
        return !(column.origin() instanceof SourceColumn.Origin.InFiles)
                || (Evidence.of(marker).markers().contains(marker)
                        && evidence(column)
                                .filter(seen -> !seen.markers().contains(marker))
                                .isPresent());
    }

    private static boolean hasPlainHeader(FoundFile file, SeparatedText text) {
        if (text.linesAbove() != 1 || !text.encoding().equals("UTF-8")) {
            return false;
        }
        String header = text.names().stream()
                .map(name -> name.contains(text.separator()) || name.contains("\"") || name.startsWith("...")
                        ? "(?!)"
                        : quote(text) + Pattern.quote(name) + quote(text))
                .collect(Collectors.joining(Pattern.quote(text.separator()), "\uFEFF?", ""));
        try (InputStream bytes = Files.newInputStream(file.path());
                BufferedReader lines = new BufferedReader(new InputStreamReader(
                        text.has(SeparatedText.Trait.GZIPPED) ? new GZIPInputStream(bytes) : bytes,
                        StandardCharsets.UTF_8))) {
            return String.valueOf(lines.readLine()).matches(header);
        } catch (IOException failure) {
            throw Problem.ofFile("read", file.path(), failure);
        }
    }

    private static String quote(SeparatedText text) {
        return text.quote().isEmpty() ? "" : text.quote() + "?";
    }

    private Optional<ReadCall> reading(List<Original> run) {
        Part part = run.get(0).part();
        List<FoundFile> found = run.stream().map(Original::file).toList();
        FileList files = new FileList(
                found.stream().map(file -> file.path().toAbsolutePath()).toList());
        boolean keyed = files.paths().stream().allMatch(path -> FolderColumn.arePlainIn(path, folders()));
        boolean byReader = dataset.isParquet() && run.size() > 1 && takesFolders(files, found.get(0), keyed);
        ReadCall.Text text = part.text() == null ? null : textForm(found.get(0), part.text());
        Map<String, Column> fields = new LinkedHashMap<>();
        (text == null
                        ? part.columns().stream()
                        : text.layout().names().stream().map(name -> new Column(name, DataType.TEXT)))
                .forEach(field -> fields.put(Contents.key(field.name()), field));
        Map<String, Column> folders = new LinkedHashMap<>();
        if (byReader) {
            folders().forEach(folder -> folders.put(folder.name(), new Column(folder.name(), DataType.TEXT)));
        }
        Column path = new Column(
                new Schema(dataset.columns().stream().map(SourceColumn::found).toList()).unusedName("file_path"),
                DataType.TEXT);
        List<String> missing = text == null ? List.of() : text.missing();
        List<Output> outputs = new ArrayList<>();
        List<String> overlong = new ArrayList<>();
        Map<String, String> timePatterns = new HashMap<>();
        for (SourceColumn column : shown) {
            Typing typing = column.typing().in(part.conventions());
            DataType type = column.column().dataType();
            Column own = fields.get(Contents.key(column.original()));
            Optional<String> pattern =
                    TypedText.isoPattern(typing, type, missing).filter(iso -> reader.takesTimePatterns());
            Optional<Expression> value;
            if (folders.containsKey(column.original())) {
                boolean whole = type.fitsWhole() && typing.isPlainCast(List.of());
                Column folder = new Column(column.original(), whole ? type : DataType.TEXT);
                folders.put(folder.name(), folder);
                value = whole
                        ? Optional.of(new Reference(folder))
                        : TypedText.of(new Reference(folder), typing, type, List.of());
            } else if (!(column.origin() instanceof SourceColumn.Origin.InFiles)) {
                value = own != null
                        ? Optional.empty()
                        : fromPath(column, found, path).flatMap(raw -> TypedText.of(raw, typing, type, List.of()));
            } else if (own == null) {
                value = Optional.of(Literal.missing(type));
            } else if (text == null) {
                value = stored(own, typing, type);
            } else if (reader.hasShortNumbers()
                    && type.kind() == ColumnType.WHOLE_NUMBER
                    && digits(column) > SURE_DIGITS) {
                overlong.add(column.column().name());
                value = Optional.<Expression>of(new Reference(own)).filter(same -> TypedText.isDirect(typing, missing));
            } else if ((TypedText.isDirect(typing, missing) || pattern.isPresent())
                    && (!text.blankRows() || type.isPlainText())) {
                pattern.ifPresent(written -> timePatterns.put(own.name(), written));
                Column parsed = new Column(own.name(), type);
                fields.put(Contents.key(own.name()), parsed);
                value = Optional.of(new Reference(parsed));
            } else {
                value = TypedText.of(new Reference(own), typing, type, missing);
            }
            if (value.isEmpty()) {
                return Optional.empty();
            }
            outputs.add(new Output(column.column().name(), value.get()));
        }
        Set<String> used = outputs.stream()
                .flatMap(output -> output.value().parts(Reference.class))
                .map(reference -> reference.column().name())
                .collect(Collectors.toSet());
        List<Column> read = List.copyOf(fields.values());
        List<Column> columns = shown.stream().map(SourceColumn::column).toList();
        return Optional.of(new ReadCall(
                files,
                text != null ? text : dataset.isParquet() ? new ReadCall.Parquet(keyed) : new ReadCall.Feather(),
                text == null && reader.isEager() ? only(read, used, Column::name) : read,
                timePatterns,
                List.copyOf(folders.values()),
                used.contains(path.name()) ? path.name() : null,
                outputs,
                overlong,
                hasInfinities(columns)
                        && (text == null
                                || shown.stream()
                                        .anyMatch(column -> evidence(column)
                                                .filter(Evidence::hasInfinities)
                                                .isPresent())),
                text == null
                        ? hasLongNumbers(columns)
                        : shown.stream()
                                .anyMatch(column -> column.column().type() == ColumnType.WHOLE_NUMBER
                                        && digits(column) > HARMLESS_DIGITS)));
    }

    private boolean takesFolders(FileList files, FoundFile first, boolean keyed) {
        List<FolderColumn> folders = folders();
        int levels = files.folder().relativize(files.paths().get(0)).getNameCount() - 1;
        boolean bare = folders.stream()
                .allMatch(
                        folder -> folder.key() == null && folder.placeIn(first).isPresent());
        return !folders.isEmpty()
                && (keyed || bare)
                && (levels == folders.size() || !reader.isEager())
                && shown.stream().noneMatch(column -> column.origin() instanceof SourceColumn.Origin.FileName)
                && reader.readsFolderNames(files, keyed, ordered);
    }

    private int digits(SourceColumn column) {
        return evidence(column).map(Evidence::mostWholeDigits).orElse(0);
    }

    private static Optional<Expression> stored(Column own, Typing typing, DataType type) {
        Expression value = new Reference(own);
        if (own.dataType().isPlainText()) {
            return TypedText.of(value, typing, type, List.of());
        }
        boolean asItIs =
                typing.spelling() instanceof Spelling.Stored && typing.markers().isEmpty();
        boolean same = own.dataType().equals(type)
                || (own.type() != ColumnType.OTHER && own.type().goesWith(type.kind()));
        return Optional.of(value.as(type)).filter(cast -> asItIs && same);
    }

    /** The text of a column that comes from the names of the files or their folders. */
    private static Optional<Expression> fromPath(SourceColumn column, List<FoundFile> files, Column path) {
        FoundFile first = files.get(0);
        Function<Integer, Expression> name = depth -> Operation.SPLIT_PART.of(
                File.separatorChar == '/'
                        ? new Reference(path)
                        : Operation.REPLACE.of(new Reference(path), Literal.of("\\"), Literal.of("/")),
                Literal.of("/"),
                Literal.of(-depth - 1L));
        if (!(column.origin() instanceof SourceColumn.Origin.InFolderNames in)) {
            return Optional.of(
                    files.size() == 1 ? Literal.of(String.valueOf(first.path().getFileName())) : name.apply(0));
        }
        FolderColumn folder = in.folder();
        FolderColumn.Place place = folder.placeIn(first).orElse(null);
        if (place == null || files.size() == 1) {
            return Optional.of(new Literal(folder.valueIn(first).orElse(null), DataType.TEXT));
        }
        Expression written = name.apply(place.depth());
        // Those that are escaped, or stand for a missing value, are spelled out.
        Map<String, Optional<String>> odd = new LinkedHashMap<>();
        for (FoundFile file : files) {
            String own = file.folders().get(file.folders().size() - place.depth());
            if (!folder.valueIn(file)
                    .equals(Optional.of(own.substring(place.prefix().length())))) {
                odd.put(own, folder.valueIn(file));
            }
        }
        List<Expression> tests = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        odd.forEach((own, value) -> {
            tests.add(Operation.EQUAL.of(written, Literal.of(own)));
            values.add(new Literal(value.orElse(null), DataType.TEXT));
        });
        values.add(place.prefix().isEmpty() ? written : Cleanups.replaceMatches(written, "^[^=]*=", ""));
        return Optional.of(tests.isEmpty() ? values.get(0) : Case.of(tests, values))
                .filter(value -> odd.size() <= MOST_CALLS);
    }

    private static boolean hasInfinities(List<Column> columns) {
        return columns.stream().anyMatch(column -> column.dataType().isFloating());
    }

    private static boolean hasLongNumbers(List<Column> columns) {
        return columns.stream()
                .anyMatch(column -> column.type() == ColumnType.WHOLE_NUMBER
                        && column.dataType().wholeDigits() > HARMLESS_DIGITS + 1);
    }
}
