package wigeon.engine.project;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Contents;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.Sources;
import wigeon.engine.words.Words;

/**
 * A project with one of its files or folders swapped for another, in every table and step that reads it.
 *
 * @param remarks what differs in the new data
 */
public record DataSwap(Project project, List<String> remarks) {
    /** Each file, folder or set of files that a project reads, in the order of its tables. */
    public static List<SourceSpec> files(Project project) {
        return uses(project)
                .map(data -> new SourceSpec(data.paths(), null))
                .distinct()
                .toList();
    }

    /** The path of the project's file or folder that has this name. */
    public static Path find(Project project, String name) {
        List<Path> all =
                uses(project).flatMap(data -> data.paths().stream()).distinct().toList();
        List<Path> named = all.stream()
                .filter(path -> String.valueOf(path.getFileName()).equals(name))
                .toList();
        if (named.isEmpty()) {
            named = all.stream()
                    .filter(path -> String.valueOf(path.getFileName()).equalsIgnoreCase(name))
                    .toList();
        }
        if (named.size() > 1) {
            throw new Problem("The project reads several files called " + Words.quoted(name) + ": "
                    + Words.list(named.stream().map(Path::toString).toList()) + ". Swap the right one in the window.");
        }
        return named.stream()
                .findFirst()
                .orElseThrow(() -> new Problem("The project reads nothing called " + Words.quoted(name) + ". It reads "
                        + Words.few(
                                all.stream()
                                        .map(path -> Words.quoted(String.valueOf(path.getFileName())))
                                        .toList(),
                                20)
                        + "."));
    }

    /** The same data, found in another place. */
    public static Project moved(Project project, List<Path> old, List<Path> found) {
        return changing(project, data -> data.movedTo(swapped(data.paths(), Map.of(old, found))));
    }

    /**
     * Makes all the swaps at once, so that this month's file can become last month's.
     *
     * @param swaps the new paths for each of {@link #files}, or for one path of it
     * @param settings given each old source and the new one, changes the new one before it is opened
     */
    public static DataSwap of(
            Project project,
            Map<List<Path>, List<Path>> swaps,
            BinaryOperator<SourceSpec> settings,
            Sources sources,
            Job job) {
        Map<SourceSpec, SourceSpec> changes = new HashMap<>();
        Set<String> remarks = new LinkedHashSet<>();
        for (SourceSpec old : uses(project).distinct().toList()) {
            if (swaps.keySet().stream().noneMatch(files -> touches(old.paths(), files))) {
                continue;
            }
            SourceSpec wanted = settings.apply(old, old.swappedFor(swapped(old.paths(), swaps)));
            boolean severalSheets = uses(project)
                    .anyMatch(data -> data.paths().equals(old.paths()) && !Objects.equals(data.table(), old.table()));
            boolean namesakes = uses(project)
                    .anyMatch(data -> data.paths().equals(old.paths()) && !Objects.equals(data.server(), old.server()));
            if (namesakes || (severalSheets && wanted.server() != null)) {
                throw new Problem("The project reads several tables as " + Words.quoted(old.name())
                        + ", and one cannot stand in for them all. Add the new table in the window.");
            }
            Dataset data = open(wanted, old.table(), severalSheets, sources, job);
            if (old.table() != null
                    && data.spec().table() == null
                    && !data.tables().isEmpty()) {
                remarks.add(wanted.name() + " has no " + Words.quoted(old.table()) + ", so "
                        + Words.quoted(data.tables().get(0)) + " is read.");
            }
            remarks.addAll(differences(old, data, sources, job));
            changes.put(old, data.spec());
        }
        return new DataSwap(changing(project, data -> changes.getOrDefault(data, data)), List.copyOf(remarks));
    }

    /** Next month's only sheet may have next month's name, but of several sheets none may stand in for another. */
    private static Dataset open(SourceSpec wanted, @Nullable String sheet, boolean required, Sources sources, Job job) {
        if (sheet == null || wanted.table() != null) {
            return sources.open(wanted, job);
        }
        try {
            return sources.open(wanted.withTable(sheet), job);
        } catch (Problem failure) {
            job.stopIfCancelled();
            if (required) {
                throw failure;
            }
            Dataset first = sources.open(wanted, job);
            if (first.tables().stream().anyMatch(sheet::equalsIgnoreCase)) {
                throw failure;
            }
            return first;
        }
    }

    private static List<String> differences(SourceSpec old, Dataset data, Sources sources, Job job) {
        List<String> before;
        try {
            before = names(sources.open(old, job));
        } catch (Problem oldDataIsGone) {
            job.stopIfCancelled();
            return List.of();
        }
        String place = data.spec().name()
                + (data.spec().table() == null || data.spec().server() != null
                        ? ""
                        : ", " + data.spec().table());
        return Stream.concat(
                        onlyIn(names(data), before).map(columns -> "New in " + place + ": " + columns + "."),
                        onlyIn(before, names(data)).map(columns -> "Gone from " + place + ": " + columns + "."))
                .toList();
    }

    private static List<String> names(Dataset data) {
        return data.columns().stream().map(SourceColumn::original).toList();
    }

    private static Stream<String> onlyIn(List<String> these, List<String> others) {
        Set<String> keys = others.stream().map(Contents::key).collect(Collectors.toSet());
        List<String> only = these.stream()
                .filter(name -> !keys.contains(Contents.key(name)))
                .map(Words::quoted)
                .toList();
        return only.isEmpty()
                ? Stream.empty()
                : Stream.of((only.size() == 1 ? "the column " : "the columns ") + Words.few(only, 10));
    }

    private static boolean touches(List<Path> paths, List<Path> files) {
        return paths.equals(files) || (files.size() == 1 && paths.contains(files.get(0)));
    }

    private static List<Path> swapped(List<Path> paths, Map<List<Path>, List<Path>> swaps) {
        return swaps.getOrDefault(
                paths,
                paths.stream()
                        .flatMap(path -> swaps.getOrDefault(List.of(path), List.of(path)).stream())
                        .toList());
    }

    /** The data of every table and step, as each reads it. */
    public static Stream<SourceSpec> uses(Project project) {
        return project.tables().stream()
                .flatMap(ProjectTable::sources)
                .filter(SourceSpec.class::isInstance)
                .map(SourceSpec.class::cast);
    }

    private static Project changing(Project project, UnaryOperator<SourceSpec> change) {
        return project.editingAll(
                table -> table.withSources(source -> source instanceof SourceSpec data ? change.apply(data) : source));
    }
}
