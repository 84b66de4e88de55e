package wigeon.engine.source.column;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.schema.Column;
import wigeon.engine.source.Contents;
import wigeon.engine.source.folder.FolderColumn;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.source.survey.Survey;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.source.values.Typing;

/**
 * Files that one call of a scan can read: they agree on their columns' types and spellings, and keep their folder values
 * in the same places.
 *
 * @param columns those that the scan delivers
 */
public record Run(List<Member> members, Scan scan, List<Column> columns) {
    private static final int MOST_RUNS_IN_ORDER = 64;

    public record Member(FoundFile file, Part part) {
        private Object layout() {
            return List.of(part.scan(), part.columns());
        }
    }

    /** Of files with the same columns. */
    Run(List<Member> members) {
        this(members, members.get(0).part().scan(), members.get(0).part().columns());
    }

    /**
     * In file order, unless the files differ so often that the SQL would be huge. Those that only lack some columns are
     * then read by name and, if that is not enough, like files are put together.
     */
    static List<Run> of(Survey survey, List<FolderColumn> folders, List<SourceColumn> columns) {
        List<Typing> varying = columns.stream()
                .map(SourceColumn::typing)
                .filter(typing -> typing.spelling() instanceof Spelling.ByFile)
                .toList();
        List<Member> members = IntStream.range(0, survey.files().size())
                .mapToObj(index -> new Member(
                        survey.files().get(index), survey.contents().parts().get(index)))
                .toList();
        BiFunction<Member, Object, Object> likeness = (member, shared) -> List.of(
                likeness(member, shared, folders),
                varying.stream()
                        .map(typing -> typing.in(member.part().conventions()))
                        .toList());
        List<List<Member>> groups = inOrder(members, member -> likeness.apply(member, member.layout()));
        if (groups.size() <= MOST_RUNS_IN_ORDER) {
            return groups.stream().map(Run::new).toList();
        }
        Map<String, Set<Column>> variants = members.stream()
                .flatMap(member -> member.part().columns().stream())
                .collect(Collectors.groupingBy(column -> Contents.key(column.name()), Collectors.toSet()));
        Function<Member, Object> byName = member -> {
            List<Column> own = member.part().columns();
            Scan scan = member.part().scan();
            List<Column> disputed = own.stream()
                    .filter(column -> !Set.of(column).equals(variants.get(Contents.key(column.name()))))
                    .toList();
            return likeness.apply(
                    member, scan.uniting(own).isPresent() ? List.of(scan.uniting(disputed)) : member.layout());
        };
        groups = inOrder(members, byName);
        Collection<List<Member>> few = groups.size() <= MOST_RUNS_IN_ORDER
                ? groups
                : members.stream()
                        .collect(Collectors.groupingBy(byName, LinkedHashMap::new, Collectors.toList()))
                        .values();
        return few.stream().map(Run::united).toList();
    }

    private static List<List<Member>> inOrder(List<Member> members, Function<Member, Object> likeness) {
        List<List<Member>> groups = new ArrayList<>();
        Object previous = null;
        for (Member member : members) {
            Object own = likeness.apply(member);
            if (!own.equals(previous)) {
                groups.add(new ArrayList<>());
            }
            previous = own;
            groups.get(groups.size() - 1).add(member);
        }
        return groups;
    }

    private static Run united(List<Member> members) {
        Run plain = new Run(members);
        if (members.stream()
                .allMatch(member -> member.layout().equals(members.get(0).layout()))) {
            return plain;
        }
        List<Column> all = members.stream()
                .flatMap(member -> member.part().columns().stream())
                .distinct()
                .toList();
        return new Run(members, plain.scan().uniting(all).orElseThrow(), all);
    }

    /** {@code shared} is what like files must have in common. */
    private static Object likeness(Member member, Object shared, List<FolderColumn> folders) {
        Path own = member.file().path();
        Path ending =
                own.subpath(own.getNameCount() - 1 - member.file().folders().size(), own.getNameCount());
        Part part = member.part();
        Optional<String> sheet = Optional.ofNullable(member.file().sheet());
        if (!part.scan().readsMany() || !part.path().endsWith(ending)) {
            return List.of(own, sheet);
        }
        return List.of(
                shared,
                sheet,
                folders.stream().map(folder -> folder.placeIn(member.file())).toList());
    }

    /** The same scan of some of its files. */
    Run only(List<Member> some) {
        return new Run(some, scan, columns);
    }

    /** Whether DuckDB can make the folder columns itself, which lets it group by them faster. */
    boolean hasPlainFolders(List<FolderColumn> folders) {
        return members.size() > 1
                && scan.readsFolderNames()
                && paths().stream().allMatch(path -> FolderColumn.arePlainIn(path, folders));
    }

    Part first() {
        return members.get(0).part();
    }

    List<FoundFile> files() {
        return members.stream().map(Member::file).toList();
    }

    List<Path> paths() {
        return members.stream().map(member -> member.part().path()).toList();
    }
}
