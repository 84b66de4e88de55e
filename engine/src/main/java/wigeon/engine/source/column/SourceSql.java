package wigeon.engine.source.column;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Contents;
import wigeon.engine.source.folder.FolderColumn;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.source.survey.Survey;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.sql.Sql;

/** Writes the SELECT that reads a source: one for each {@link Run} of like files, joined by UNION ALL. */
public final class SourceSql {
    private static final String UNION = "\n  UNION ALL\n  ";
    private static final int LINE_LENGTH = 90;
    private static final int MOST_RANGES = 4;

    private final List<SourceColumn> shown;
    private final List<FolderColumn> folders;
    private final List<Run> runs;
    private final String pathColumn;
    private final SharedMarkers shared;

    public SourceSql(Survey survey, List<SourceColumn> columns) {
        shown = columns.stream().filter(column -> !column.hidden()).toList();
        folders = columns.stream()
                .flatMap(column -> column.origin() instanceof SourceColumn.Origin.InFolderNames in
                        ? Stream.of(in.folder())
                        : Stream.empty())
                .toList();
        runs = Run.of(survey, folders, shown);
        shared = SharedMarkers.of(survey.contents(), shown);
        pathColumn = new Schema(columns.stream().map(SourceColumn::found).toList()).unusedName("file_path");
    }

    /** The files in the order of their rows. */
    public List<Run.Member> members() {
        return runs.stream().flatMap(run -> run.members().stream()).toList();
    }

    public Schema schema() {
        return new Schema(shown.stream().map(SourceColumn::column).toList());
    }

    public String select() {
        return runs.stream().map(run -> values(run, run.scan()::from)).collect(Collectors.joining(UNION));
    }

    /** The given columns as their typings get them, under their original names. */
    public String inputs(List<SourceColumn> columns) {
        return runs.stream()
                .map(run -> {
                    Map<String, Column> stored = byKey(run);
                    List<String> terms = columns.stream()
                            .map(column -> named(column.input(stored(column, run, stored)), column.original()))
                            .toList();
                    return select(terms, run.scan().from(call(run, columns, Map.of(), Map.of())));
                })
                .collect(Collectors.joining(UNION));
    }

    /** Where the files' row counts are known, only the files that hold the rows are read. */
    public String slice(long first, long count) {
        List<Run> needed = new ArrayList<>();
        List<String> ranges = new ArrayList<>();
        long before = 0;
        long offset = 0;
        for (Run run : runs) {
            List<Run.Member> members = new ArrayList<>();
            for (Run.Member member : run.members()) {
                if (member.part().rows().isEmpty()) {
                    return limited(select(), first, count);
                }
                long rows = member.part().rows().getAsLong();
                long from = Math.max(0, first - before);
                long taken = Math.min(rows - from, count - Math.max(0, before - first));
                before += rows;
                if (taken > 0) {
                    offset = Math.max(offset, from);
                    members.add(member);
                    if (ranges.size() <= MOST_RANGES) {
                        ranges.add(values(
                                new Run(List.of(member)),
                                call -> member.part().scan().range(call, from, taken)));
                    }
                }
            }
            if (!members.isEmpty()) {
                needed.add(run.only(members));
            }
        }
        if (ranges.isEmpty()) {
            return limited(
                    values(
                            runs.get(0).only(runs.get(0).members().subList(0, 1)),
                            runs.get(0).scan()::from),
                    0,
                    0);
        }
        if (ranges.size() <= MOST_RANGES) {
            return String.join(UNION, ranges);
        }
        return limited(
                needed.stream().map(run -> values(run, run.scan()::from)).collect(Collectors.joining(UNION)),
                offset,
                count);
    }

    private static String limited(String select, long first, long count) {
        return select + "\nLIMIT " + count + " OFFSET " + first;
    }

    private String values(Run run, Function<Scan.Call, String> from) {
        Map<String, Column> stored = byKey(run);
        Map<String, String> parsed = new HashMap<>();
        Map<String, String> folderTypes = new LinkedHashMap<>();
        if (run.hasPlainFolders(folders)) {
            folders.forEach(folder -> folderTypes.put(folder.name(), "VARCHAR"));
        }
        List<String> terms = new ArrayList<>();
        for (SourceColumn column : shown) {
            Column own = stored.get(Contents.key(column.original()));
            String value;
            if (own != null && run.scan().parsesText() && shared.allowsPlainCast(column)) {
                parsed.put(own.name(), column.column().sqlType());
                value = Sql.name(own.name());
            } else if (folderTypes.containsKey(column.original())) {
                boolean plain = column.typing().isPlainCast(List.of())
                        && column.column().type() == ColumnType.WHOLE_NUMBER;
                folderTypes.put(column.original(), plain ? column.column().sqlType() : "VARCHAR");
                value = plain
                        ? Sql.name(column.original())
                        : column.typing()
                                .sql(
                                        Sql.name(column.original()),
                                        column.column().name());
            } else if (own == null && column.origin() instanceof SourceColumn.Origin.InFiles) {
                value = Spelling.cast("NULL", column.column().sqlType());
            } else {
                value = column.typing()
                        .in(run.first().conventions())
                        .sql(
                                column.input(stored(column, run, stored)),
                                column.column().name());
            }
            terms.add(named(value, column.column().name()));
        }
        return select(terms, from.apply(call(run, shown, parsed, folderTypes)));
    }

    private Scan.Call call(
            Run run, List<SourceColumn> columns, Map<String, String> parsed, Map<String, String> folderTypes) {
        boolean needsPath = run.members().size() > 1
                && !columns.stream()
                        .allMatch(column -> column.origin() instanceof SourceColumn.Origin.InFiles
                                || folderTypes.containsKey(column.original()));
        return new Scan.Call(
                run.paths(),
                needsPath ? pathColumn : null,
                parsed,
                parsed.isEmpty() ? List.of() : shared.markers(),
                folderTypes);
    }

    private static Map<String, Column> byKey(Run run) {
        return run.columns().stream()
                .collect(Collectors.toMap(
                        column -> Contents.key(column.name()), column -> column, (first, twin) -> first));
    }

    private String stored(SourceColumn column, Run run, Map<String, Column> stored) {
        boolean alone = run.members().size() == 1;
        FoundFile file = run.members().get(0).file();
        if (column.origin() instanceof SourceColumn.Origin.InFolderNames in) {
            return alone
                    ? in.folder().valueIn(file).map(Sql::text).orElse(Spelling.cast("NULL", "VARCHAR"))
                    : in.folder().sql(run.files(), Sql.name(pathColumn));
        }
        if (column.origin() instanceof SourceColumn.Origin.SheetName) {
            return Sql.text(Objects.requireNonNull(file.sheet()));
        }
        if (column.origin() instanceof SourceColumn.Origin.FileName) {
            return alone
                    ? Sql.text(String.valueOf(file.path().getFileName()))
                    : FolderColumn.nameInPath(Sql.name(pathColumn), 0);
        }
        Column own = stored.get(Contents.key(column.original()));
        String value = own == null ? "NULL" : Sql.name(own.name());
        String type = column.found().sqlType();
        return own != null && own.sqlType().equals(type) ? value : Spelling.cast(value, type);
    }

    private static String named(String value, String name) {
        return value.equals(Sql.name(name)) ? value : value + " AS " + Sql.name(name);
    }

    /** Plain names share a line; anything computed gets its own. */
    private static String select(List<String> terms, String from) {
        StringBuilder sql = new StringBuilder("SELECT");
        int room = 0;
        for (String term : terms) {
            boolean computed = term.contains(" AS ");
            boolean newLine = computed || term.length() > room;
            room = computed ? 0 : (newLine ? LINE_LENGTH : room) - term.length() - 2;
            sql.append(newLine ? "\n    " : " ").append(term).append(',');
        }
        return sql.substring(0, sql.length() - 1) + "\n  FROM " + from;
    }
}
