package wigeon.engine.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;

/** Adding, splitting and deleting a project's tables. A table that is made to be worked on becomes the current one. */
public final class TableEdits {
    private TableEdits() {}

    /** Adds a table without steps at the end. */
    public static Project add(Project project, RowSource start) {
        String wanted = start instanceof SourceSpec data
                ? Objects.requireNonNullElseGet(
                        data.server() == null ? data.table() : data.name(), () -> ProjectTable.nameFor(data))
                : start.name();
        return added(project, ProjectTable.of(unusedName(project, wanted), start));
    }

    /** The project showing a table that gives these rows, which is added unless the current table can use one that does. */
    public static Project asTable(Project project, RowSource rows) {
        if (rows instanceof TableReference) {
            return project.showing(rows.name());
        }
        return usable(project).stream()
                .filter(table -> table.start().equals(rows) && table.steps().isEmpty())
                .findFirst()
                .map(table -> project.showing(table.name()))
                .orElseGet(() -> add(project, rows));
    }

    public static Project duplicate(Project project, String name) {
        return added(project, project.table(name).named(unusedName(project, name)));
    }

    /**
     * Adds a table that starts from the rows after the first {@code count} steps of the current one. If more steps
     * follow, those first ones become a table that both start from, so that an edit of them reaches both.
     */
    public static Project branch(Project project, int count) {
        ProjectTable table = project.table();
        if (count >= table.steps().size()) {
            return add(project, new TableReference(table.name()));
        }
        if (count == 0 && table.start() instanceof TableReference start) {
            return add(project, start);
        }
        ProjectTable shared = ProjectTable.of(unusedName(project, table.name() + " start"), table.start())
                .withSteps(table.steps().subList(0, count));
        TableReference start = new TableReference(shared.name());
        List<ProjectTable> tables = new ArrayList<>(project.tables());
        int place = tables.indexOf(table);
        tables.set(
                place,
                table.withStart(start)
                        .withSteps(table.steps().subList(count, table.steps().size())));
        tables.add(place, shared);
        Project split = project.with(tables, table.name());
        return added(split, ProjectTable.of(unusedName(split, table.name()), start));
    }

    /** A table and those that cannot be without it, as they start from it. */
    public static List<String> deletedWith(Project project, String name) {
        return Stream.concat(
                        Stream.of(name),
                        project.tables().stream()
                                .filter(table -> table.startsFrom(name))
                                .flatMap(table -> deletedWith(project, table.name()).stream()))
                .toList();
    }

    /** Steps that brought in a deleted table are left unfinished, so nothing is exported without it. */
    public static Project delete(Project project, String name) {
        List<String> gone = deletedWith(project, project.table(name).name());
        Predicate<RowSource> lost = source ->
                gone.stream().anyMatch(each -> ProjectTable.referenceTo(each).test(source));
        return project.with(
                project.tables().stream()
                        .filter(table -> !gone.contains(table.name()))
                        .map(table -> table.editing(lost, step -> step.withOther(null)))
                        .toList(),
                project.current());
    }

    /** The tables that the current one can use without making a circle. */
    public static List<ProjectTable> usable(Project project) {
        return project.tables().stream()
                .filter(table -> !table.equals(project.table())
                        && !project.drawnOn(table.name()).contains(project.table()))
                .toList();
    }

    private static Project added(Project project, ProjectTable table) {
        return project.with(
                Stream.concat(project.tables().stream(), Stream.of(table)).toList(), table.name());
    }

    private static String unusedName(Project project, String wanted) {
        String name = wanted.replaceAll("\\p{Cc}", " ");
        String stem = name.replaceFirst(" \\d{1,2}$", "");
        for (int number = 2; project.find(name).isPresent(); number++) {
            name = stem + " " + number;
        }
        return name;
    }
}
