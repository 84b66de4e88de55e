package wigeon.engine.source.column;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Contents;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.folder.FolderColumn;
import wigeon.engine.source.folder.FolderColumns;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.survey.Survey;
import wigeon.engine.source.values.Doubt;
import wigeon.engine.source.values.Evidence;
import wigeon.engine.source.values.FileConventions;
import wigeon.engine.source.values.Inference;
import wigeon.engine.source.values.NumberSpelling;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.source.values.TypeChoice;
import wigeon.engine.source.values.Typing;
import wigeon.engine.source.values.Verdict;
import wigeon.engine.source.values.Widening;

/** Matches the columns of all files by name, adds those of the folders, and gives each its type and the user's edit. */
public final class SourceColumns {
    private static final Pattern DATE_NAME =
            Pattern.compile("(?<!\\p{L})(?i:date|datum|fecha|dob)(?!\\p{Ll})|^(?i:day)$|\\p{Ll}Date(?!\\p{Ll})");

    /** A workbook's amounts with more places were worked out by formulas. */
    private static final int MOST_PLACES_OF_PRICES = 4;

    private final Survey survey;
    private final SourceSpec spec;
    private final FileConventions conventions;

    private final Map<String, Column> written = new LinkedHashMap<>();
    private final Map<String, ColumnEdit> edits = new HashMap<>();

    private final StoredValues stored;

    public SourceColumns(Survey survey, SourceSpec spec, StoredValues stored) {
        this.survey = survey;
        this.spec = spec;

        this.stored = stored;
        conventions = FileConventions.of(
                survey.contents().separator(), survey.contents().evidence().values());
        spec.columns().forEach(edit -> edits.putIfAbsent(Contents.key(edit.column()), edit));
        if (survey.manifest() != null) {
            survey.manifest().columns().forEach(column -> written.put(Contents.key(column.name()), column));
        }
    }

    public List<SourceColumn> all() {
        Map<String, SourceColumn> columns = new LinkedHashMap<>();
        Map<String, String> zones = storedZones();
        storedTypes(survey.contents()).forEach((name, types) -> {
            Column found = new Column(
                    name,
                    Widening.of(types, type -> stored.fitDouble(name, type)),
                    zones.getOrDefault(Contents.key(name), Column.UTC));
            Evidence evidence = found.sqlType().equals("VARCHAR")
                    ? survey.contents().evidence().get(Contents.key(name))
                    : null;
            columns.put(Contents.key(name), column(found, new SourceColumn.Origin.InFiles(), evidence));
        });
        if (columns.size() > Contents.MOST_COLUMNS) {
            throw Contents.tooManyColumns(spec.name());
        }
        for (FolderColumn folder : FolderColumns.of(survey.files(), name -> columns.containsKey(Contents.key(name)))) {
            Evidence evidence = FolderColumns.evidence(folder, survey.files());
            columns.put(
                    Contents.key(folder.name()),
                    column(
                            new Column(folder.name(), "VARCHAR"),
                            new SourceColumn.Origin.InFolderNames(folder),
                            evidence));
        }
        List<SourceColumn> ordered = new ArrayList<>();
        written.keySet().stream().map(columns::remove).filter(Objects::nonNull).forEach(ordered::add);
        ordered.addAll(columns.values());
        if (survey.files().get(0).sheet() != null) {
            String name = new Schema(ordered.stream().map(SourceColumn::found).toList()).unusedName("sheet");
            ordered.add(0, column(new Column(name, "VARCHAR"), new SourceColumn.Origin.SheetName(), null));
        }
        if (spec.reading().has(ReadOptions.Switch.FILE_NAME_COLUMN)) {
            String name = new Schema(ordered.stream().map(SourceColumn::found).toList()).unusedName("file");
            ordered.add(column(new Column(name, "VARCHAR"), new SourceColumn.Origin.FileName(), null));
        }
        if (ordered.stream().allMatch(SourceColumn::hidden)) {
            throw new Problem(spec.name() + " has no columns to show.");
        }
        return withUniqueNames(ordered);
    }

    /** Each column's first spelling, in the order of first appearance, with the types that the files give it. */
    public static Map<String, Set<String>> storedTypes(Contents contents) {
        Map<String, String> spellings = new HashMap<>();
        Map<String, Set<String>> types = new LinkedHashMap<>();
        contents.parts().stream()
                .map(Part::columns)
                .distinct()
                .flatMap(List::stream)
                .forEach(column -> {
                    String name = spellings.computeIfAbsent(Contents.key(column.name()), key -> column.name());
                    types.computeIfAbsent(name, first -> new LinkedHashSet<>()).add(column.sqlType());
                });
        return types;
    }

    /** By the columns' keys. Where files name different zones, none of them is the column's. */
    private Map<String, String> storedZones() {
        return survey.contents().parts().stream()
                .map(Part::columns)
                .distinct()
                .flatMap(List::stream)
                .filter(Column::isInstant)
                .collect(Collectors.toMap(
                        column -> Contents.key(column.name()),
                        Column::zone,
                        (one, other) -> one.equals(other) ? one : Column.UTC));
    }

    private SourceColumn column(Column found, SourceColumn.Origin origin, @Nullable Evidence evidence) {
        ColumnEdit edit = edits.getOrDefault(Contents.key(found.name()), ColumnEdit.of(found.name()));
        Column noted = written.get(Contents.key(found.name()));
        boolean inFiles = origin instanceof SourceColumn.Origin.InFiles;
        boolean keepsSpaces = noted != null || spec.reading().has(ReadOptions.Switch.KEEP_SPACES);
        Inference inference = new Inference(
                Objects.requireNonNullElseGet(evidence, Evidence::new),
                inFiles ? conventions : FileConventions.NONE,
                edit.missing(),
                keepsSpaces);
        List<String> markers = edit.missing() == null ? List.of() : List.copyOf(edit.missing());
        Verdict verdict =
                evidence == null ? new Verdict(Typing.none(found.sqlType(), markers), null) : inference.automatic();
        if (evidence != null
                && noted != null
                && (!DataType.of(noted.sqlType()).isDecimal() || evidence.fits(DataType.of(noted.sqlType())))
                && (!inFiles || stillHolds(noted, verdict, evidence))) {
            Spelling exact =
                    noted.sqlType().equals("VARCHAR") ? Spelling.Stored.TEXT : new Spelling.Exact(noted.sqlType());
            verdict = new Verdict(new Typing(exact, markers, false, false, Typing.Misfits.NONE), null);
        }
        Typing typing = verdict.typing();
        boolean dayNumbers = evidence != null
                && noted == null
                && typing.type().isNumber()
                && evidence.looksLikeDayNumbers()
                && DATE_NAME.matcher(found.name()).find();
        Doubt doubt = dayNumbers ? new Doubt.DayNumbers() : verdict.doubt();
        TypeChoice choice = edit.type();
        boolean typeKnown = evidence == null || noted != null;
        if (choice != null && !(typeKnown && choice.type() == typing.type())) {
            typing = inference.chosen(choice, () -> inFiles ? stored.numbers(found.name()) : names(origin));
        }
        if (evidence != null && inFiles && !survey.contents().complete()) {
            typing = typing.guarded();
        }
        String zone = edit.zone() != null ? edit.zone() : noted != null ? noted.zone() : found.zone();
        boolean markersStay = evidence != null
                && inFiles
                && noted == null
                && edit.missing() == null
                && typing.type() == ColumnType.TEXT;
        return new SourceColumn(
                found,
                origin,
                new Column(
                                Objects.requireNonNullElse(edit.name(), found.name()),
                                typing.spelling().sqlType(),
                                zone)
                        .formatted(edit.format() != null ? edit.format() : formatInFiles(found, typing)),
                edit,
                verdict.typing().type(),
                typing,
                choice == null
                        ? doubt
                        : inference
                                .doubtAfter(choice)
                                .filter(open -> noted == null)
                                .orElse(null),
                markersStay ? inference.evidence().markers() : List.of());
    }

    /** An amount keeps all its places, as a price of £1.459 a litre needs. */
    private @Nullable ColumnFormat formatInFiles(Column found, Typing typing) {
        Optional<ColumnFormat> written =
                typing.spelling() instanceof NumberSpelling numbers ? numbers.format() : Optional.empty();
        ColumnFormat format = written.orElse(survey.contents().formats().get(Contents.key(found.name())));
        int places = DataType.of(typing.spelling().sqlType()).places();
        return format instanceof ColumnFormat.Numeric amount
                        && amount.hasUnit()
                        && places > 2
                        && (written.isPresent() || places <= MOST_PLACES_OF_PRICES)
                ? amount.withDecimals(Math.min(places, ColumnFormat.Numeric.MOST_DECIMALS))
                : format;
    }

    /** The values of a column that is made from the names of files, folders or sheets. */
    private List<String> names(SourceColumn.Origin origin) {
        return survey.files().stream()
                .flatMap(file -> origin instanceof SourceColumn.Origin.InFolderNames in
                        ? in.folder().valueIn(file).stream()
                        : Stream.of(String.valueOf(
                                origin instanceof SourceColumn.Origin.SheetName
                                        ? file.sheet()
                                        : file.path().getFileName())))
                .toList();
    }

    /** False if the text has been edited since Wigeon wrote it, so that its noted type would round a value. */
    private static boolean stillHolds(Column noted, Verdict verdict, Evidence evidence) {
        Typing seen = verdict.typing();
        boolean plain = seen.spelling().isPlain() && seen.markers().stream().allMatch(marker -> marker.endsWith("nan"));
        boolean same = plain && seen.type() == noted.type();
        return switch (noted.type()) {
            case TEXT, OTHER -> true;
            case WHOLE_NUMBER -> same || evidence.isEmpty();
            // Values such as "infinity" or a year before Christ are text to the evidence, and a cast refuses real
            // words.
            case DECIMAL_NUMBER, YES_NO, DATE, TIME, DATE_AND_TIME ->
                same || seen.type() == ColumnType.TEXT || (plain && noted.type().isNumber());
        };
    }

    /** Other data may have a column of the name that the user gave to another; the user's name then wins. */
    private static List<SourceColumn> withUniqueNames(List<SourceColumn> columns) {
        Set<String> taken = new HashSet<>();
        List<SourceColumn> unique = new ArrayList<>(columns);
        List<Integer> renamedFirst = IntStream.range(0, columns.size())
                .filter(index -> !columns.get(index).hidden())
                .boxed()
                .sorted(Comparator.comparing(index -> columns.get(index).edit().name() == null))
                .toList();
        for (int index : renamedFirst) {
            SourceColumn each = columns.get(index);
            String name = each.column().name();
            for (int number = 2; !taken.add(Contents.key(name)); number++) {
                name = each.column().name() + "_" + number;
            }
            unique.set(
                    index,
                    new SourceColumn(
                            each.found(),
                            each.origin(),
                            each.column().named(name),
                            each.edit(),
                            each.foundType(),
                            each.typing(),
                            each.doubt(),
                            each.unreadMarkers()));
        }
        return unique;
    }
}
