package wigeon.engine.project;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.TableReference;
import wigeon.engine.words.Words;

/** What holds for the tables of every project: each has a name of its own, and none draws on itself. */
final class TableRules {
    private TableRules() {}

    static void check(List<ProjectTable> tables) {
        if (tables.isEmpty() || tables.size() > Project.MOST_TABLES) {
            throw new Problem("A project has from 1 to " + Project.MOST_TABLES + " tables.");
        }
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (ProjectTable table : tables) {
            if (table.name().isBlank() || table.name().chars().anyMatch(Character::isISOControl)) {
                throw new Problem("Give the table a name of one line.");
            }
            if (!names.add(table.name())) {
                throw new Problem("Two tables would be called " + Words.quoted(table.name())
                        + ". Give one another name; capitals do not count as a difference.");
            }
        }
        for (ProjectTable table : tables) {
            if (table.start() instanceof TableReference start && !names.contains(start.name())) {
                throw new Problem("The table " + Words.quoted(table.name()) + " starts from "
                        + Words.quoted(start.name()) + ", but there is no such table.");
            }
            if (drawnOn(table, tables).contains(table.name())) {
                throw new Problem("The table " + Words.quoted(table.name()) + " would be made from its own result.");
            }
        }
    }

    /** The names of the tables that one uses, directly or not. */
    static Set<String> drawnOn(ProjectTable user, List<ProjectTable> tables) {
        Map<String, ProjectTable> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        tables.forEach(table -> byName.put(table.name(), table));
        Set<String> found = new HashSet<>();
        Deque<ProjectTable> waiting = new ArrayDeque<>(List.of(user));
        while (!waiting.isEmpty()) {
            waiting.pop()
                    .sources()
                    .filter(TableReference.class::isInstance)
                    .flatMap(source -> Stream.ofNullable(byName.get(source.name())))
                    .filter(table -> found.add(table.name()))
                    .forEach(waiting::add);
        }
        return found;
    }

    /** A table that was added for a step to look things up in comes after the one that uses it, but is no result. */
    static String lastResult(List<ProjectTable> tables) {
        Set<String> used = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        tables.stream()
                .flatMap(ProjectTable::sources)
                .filter(TableReference.class::isInstance)
                .forEach(source -> used.add(source.name()));
        return tables.stream()
                .map(ProjectTable::name)
                .filter(name -> !used.contains(name))
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }
}
