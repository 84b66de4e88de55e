package wigeon.engine.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import wigeon.engine.source.folder.FolderColumn;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.source.values.Typing;

/** Files that one call of a scan can read: they have the same columns and spellings, and keep their folder values in the same places. */
record Run(List<Member> members) {
    private static final int MOST_RUNS_IN_ORDER = 64;

    record Member(FoundFile file, Part part) {}

    /** In file order, unless the files differ so often that the SQL would be huge; like files are then put together. */
    static List<Run> of(Survey survey, List<FolderColumn> folders, List<SourceColumn> columns) {
        List<Typing> varying = columns.stream()
                .map(SourceColumn::typing)
                .filter(typing -> typing.spelling() instanceof Spelling.ByFile)
                .toList();
        List<Member> members = IntStream.range(0, survey.files().size())
                .mapToObj(index -> new Member(
                        survey.files().get(index), survey.contents().parts().get(index)))
                .toList();
        List<Run> inOrder = new ArrayList<>();
        Map<Object, Run> byLikeness = new LinkedHashMap<>();
        Object previous = null;
        for (Member member : members) {
            Object likeness = List.of(
                    likeness(member, folders),
                    varying.stream()
                            .map(typing -> typing.in(member.part().conventions()))
                            .toList());
            if (!likeness.equals(previous)) {
                inOrder.add(new Run(new ArrayList<>()));
            }
            previous = likeness;
            inOrder.get(inOrder.size() - 1).members().add(member);
            byLikeness
                    .computeIfAbsent(likeness, first -> new Run(new ArrayList<>()))
                    .members()
                    .add(member);
        }
        return inOrder.size() <= MOST_RUNS_IN_ORDER ? inOrder : List.copyOf(byLikeness.values());
    }

    private static Object likeness(Member member, List<FolderColumn> folders) {
        Path own = member.file().path();
        Path ending =
                own.subpath(own.getNameCount() - 1 - member.file().folders().size(), own.getNameCount());
        Part part = member.part();
        if (!part.scan().readsMany() || !part.path().endsWith(ending)) {
            return own;
        }
        return List.of(
                part.scan(),
                part.columns(),
                folders.stream().map(folder -> folder.placeIn(member.file())).toList());
    }

    /** Whether DuckDB can make the folder columns itself, which lets it group by them faster. */
    boolean hasPlainFolders(List<FolderColumn> folders) {
        return members.size() > 1
                && first().scan().readsFolderNames()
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
