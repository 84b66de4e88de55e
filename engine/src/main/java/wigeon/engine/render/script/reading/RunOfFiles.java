package wigeon.engine.render.script.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Contents;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.dataset.Original;
import wigeon.engine.source.folder.FolderColumn;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.values.Evidence;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.source.values.Typing;

/** Works out the one call that reads some like files, and how each wanted column comes from what it gives. */
final class RunOfFiles {
    /** The product of two such numbers fits in 64 bits, and so does the sum of as many as a computer holds. */
    private static final int HARMLESS_DIGITS = 9;

    private final WantedColumns wanted;
    private final ReaderAbilities reader;
    private final Part part;
    private final List<FoundFile> found;
    private final FileList files;
    private final boolean keyed;
    private final ReadCall.@Nullable Text text;
    private final Column path;

    private final Map<String, Column> fields = new LinkedHashMap<>();
    private final Map<String, Column> folders = new LinkedHashMap<>();
    private final Map<String, String> timePatterns = new HashMap<>();
    private final List<String> overlong = new ArrayList<>();

    RunOfFiles(List<Original> run, WantedColumns wanted, ReaderAbilities reader, boolean ordered) {
        this.wanted = wanted;
        this.reader = reader;
        part = run.get(0).part();
        found = run.stream().map(Original::file).toList();
        files = new FileList(
                found.stream().map(file -> file.path().toAbsolutePath()).toList());
        keyed = files.paths().stream().allMatch(file -> FolderColumn.arePlainIn(file, wanted.folders()));
        text = part.text() == null ? null : new TextForms(wanted, reader).of(found.get(0), part.text());
        path = new Column(
                new Schema(wanted.dataset().columns().stream()
                                .map(SourceColumn::found)
                                .toList())
                        .unusedName("file_path"),
                DataType.TEXT);
        (text == null
                        ? part.columns().stream()
                        : text.layout().names().stream().map(name -> new Column(name, DataType.TEXT)))
                .forEach(field -> fields.put(Contents.key(field.name()), field));
        if (wanted.dataset().isParquet() && run.size() > 1 && readerTakesFolders(ordered)) {
            wanted.folders().forEach(folder -> folders.put(folder.name(), new Column(folder.name(), DataType.TEXT)));
        }
    }

    /** Empty if the language cannot give a column as Wigeon does. */
    Optional<ReadCall> call() {
        List<Output> outputs = new ArrayList<>();
        for (SourceColumn column : wanted.columns()) {
            Optional<Expression> value = value(column);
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
        List<Column> columns =
                wanted.columns().stream().map(SourceColumn::column).toList();
        return Optional.of(new ReadCall(
                files,
                text != null
                        ? text
                        : wanted.dataset().isParquet() ? new ReadCall.Parquet(keyed) : new ReadCall.Feather(),
                text == null && reader.isEager() ? WantedColumns.only(read, used, Column::name) : read,
                timePatterns,
                List.copyOf(folders.values()),
                used.contains(path.name()) ? path.name() : null,
                outputs,
                overlong,
                hasInfinities(columns) && (text == null || sawInfinities()),
                text == null ? hasLongNumbers(columns) : sawLongNumbers()));
    }

    private boolean readerTakesFolders(boolean ordered) {
        List<FolderColumn> all = wanted.folders();
        int levels = files.folder().relativize(files.paths().get(0)).getNameCount() - 1;
        boolean bare = all.stream()
                .allMatch(folder ->
                        folder.key() == null && folder.placeIn(found.get(0)).isPresent());
        return !all.isEmpty()
                && (keyed || bare)
                && (levels == all.size() || !reader.isEager())
                && wanted.columns().stream()
                        .noneMatch(column -> column.origin() instanceof SourceColumn.Origin.FileName)
                && reader.readsFolderNames(files, keyed, ordered);
    }

    private Optional<Expression> value(SourceColumn column) {
        Typing typing = column.typing().in(part.conventions());
        DataType type = column.column().dataType();
        Column own = fields.get(Contents.key(column.original()));
        if (folders.containsKey(column.original())) {
            return fromFolder(column.original(), typing, type);
        }
        if (!(column.origin() instanceof SourceColumn.Origin.InFiles)) {
            return own != null
                    ? Optional.empty()
                    : PathText.of(column, found, path).flatMap(raw -> TypedText.of(raw, typing, type, List.of()));
        }
        if (own == null) {
            return Optional.of(Literal.missing(type));
        }
        return text == null ? stored(own, typing, type) : written(column, own, typing, text);
    }

    private Optional<Expression> fromFolder(String name, Typing typing, DataType type) {
        boolean whole = type.fitsWhole() && typing.isPlainCast(List.of());
        Column folder = new Column(name, whole ? type : DataType.TEXT);
        folders.put(name, folder);
        return whole
                ? Optional.of(new Reference(folder))
                : TypedText.of(new Reference(folder), typing, type, List.of());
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

    /** A field of a text file, which the reader itself is told to parse wherever it can. */
    private Optional<Expression> written(SourceColumn column, Column own, Typing typing, ReadCall.Text form) {
        DataType type = column.column().dataType();
        boolean direct = TypedText.isDirect(typing, form.missing());
        if (reader.hasShortNumbers()
                && type.kind() == ColumnType.WHOLE_NUMBER
                && wanted.digits(column) > DataType.FLOATING_DIGITS) {
            overlong.add(column.column().name());
            return direct ? Optional.of(new Reference(own)) : Optional.empty();
        }
        Optional<String> pattern =
                TypedText.isoPattern(typing, type, form.missing()).filter(iso -> reader.takesTimePatterns());
        if ((direct || pattern.isPresent()) && (!form.blankRows() || type.isPlainText())) {
            pattern.ifPresent(iso -> timePatterns.put(own.name(), iso));
            Column parsed = new Column(own.name(), type);
            fields.put(Contents.key(own.name()), parsed);
            return Optional.of(new Reference(parsed));
        }
        return TypedText.of(new Reference(own), typing, type, form.missing());
    }

    private boolean sawInfinities() {
        return wanted.columns().stream()
                .flatMap(column -> wanted.evidence(column).stream())
                .anyMatch(Evidence::hasInfinities);
    }

    private boolean sawLongNumbers() {
        return wanted.columns().stream()
                .anyMatch(column ->
                        column.column().type() == ColumnType.WHOLE_NUMBER && wanted.digits(column) > HARMLESS_DIGITS);
    }

    static boolean hasInfinities(List<Column> columns) {
        return columns.stream().anyMatch(column -> column.dataType().isFloating());
    }

    static boolean hasLongNumbers(List<Column> columns) {
        return columns.stream()
                .anyMatch(column -> column.type() == ColumnType.WHOLE_NUMBER
                        && column.dataType().wholeDigits() > HARMLESS_DIGITS + 1);
    }
}
