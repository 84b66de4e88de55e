package wigeon.engine.remote.server;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/**
 * A table or view on a server.
 *
 * @param estimatedRows the server's own estimate, or a negative number if it has none
 */
public record Table(String schema, String name, long estimatedRows) {
    /** The name as people write it: without the schema if that is "public". */
    public String label() {
        return schema.equals("public") ? name : schema + "." + name;
    }

    /** Finds a table by {@code name} or {@code schema.name}; null means the first. */
    public static Table find(List<Table> tables, @Nullable String wanted) {
        if (tables.isEmpty()) {
            throw noneReadable();
        }
        if (wanted == null) {
            return tables.get(0);
        }
        List<Predicate<Table>> closestFirst = List.of(
                table -> wanted.equals(table.label()) || wanted.equals(table.schema + "." + table.name),
                table -> wanted.equals(table.name),
                table -> wanted.equalsIgnoreCase(table.name)
                        || wanted.equalsIgnoreCase(table.schema + "." + table.name));
        for (Predicate<Table> match : closestFirst) {
            List<Table> found = tables.stream().filter(match).toList();
            if (found.size() == 1) {
                return found.get(0);
            }
            if (found.size() > 1) {
                throw new Problem(
                        Words.quoted(wanted) + " could mean " + labels(found) + ". Name one of them in full.");
            }
        }
        throw new Problem("This user can read no table called " + Words.quoted(wanted) + ". The database has "
                + labels(tables) + ".");
    }

    public static Problem noneReadable() {
        return new Problem("This database has no table that this user may read.");
    }

    private static String labels(List<Table> tables) {
        int shown = 20;
        String names = tables.stream().limit(shown).map(Table::label).collect(Collectors.joining(", "));
        return tables.size() > shown ? names + " and " + Words.number(tables.size() - shown) + " more" : names;
    }

    /** With its schema, which is how a project stores it. */
    public String fullName() {
        return schema + "." + name;
    }

    public String sqlName() {
        return Sql.name(schema) + "." + Sql.name(name);
    }
}
