package wigeon.engine.schema;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/** The column names in use in one SELECT. DuckDB would silently number a second "A" beside "a". */
public final class Names {
    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    public Names(Collection<String> inUse) {
        taken.addAll(inUse);
    }

    /** Checks names that the user chose. */
    public static void requireUsable(List<String> names) {
        Names seen = new Names(List.of());
        for (String name : names) {
            if (name.indexOf(0) >= 0) {
                throw new Problem("A column's name holds a character that cannot be used. Type the name again.");
            }
            if (!seen.taken.add(name)) {
                throw new Problem("Two columns would be called " + Words.quoted(name)
                        + ". Give one another name; capitals do not count as a difference.");
            }
        }
    }

    /** Takes the wanted name, numbered if it is in use. */
    public String claim(String wanted) {
        String name = wanted;
        for (int number = 2; !taken.add(name); number++) {
            name = wanted + "_" + number;
        }
        return name;
    }
}
