package wigeon.engine.step.input;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Literals;
import wigeon.engine.schema.Schema;
import wigeon.engine.words.Words;

/** Pieces of the sentences on cards. */
public final class Phrases {
    private static final int NAMES_SHOWN = 7;

    private Phrases() {}

    /** The name, or a gap while none is chosen. */
    public static String column(String name) {
        return name.isEmpty() ? "…" : name;
    }

    /** "a, b and c", cut short if the list is long. */
    public static String few(List<String> names) {
        return column(Words.few(names, NAMES_SHOWN));
    }

    public static String forEach(List<String> groups) {
        return groups.isEmpty() ? "" : " for each " + few(groups);
    }

    /** "q1 to q12" for a long run of neighbouring columns; otherwise as {@link #few}. */
    public static String run(List<String> names, Schema schema) {
        return names.size() > 3 && Collections.indexOfSubList(schema.names(), names) >= 0
                ? names.get(0) + " to " + names.get(names.size() - 1)
                : few(names);
    }

    /** A value as cells have it, in quotation marks unless it is a number. */
    public static String value(@Nullable String value) {
        return value == null
                ? "missing"
                : value.equals(value.strip()) && Literals.isNumber(value) ? value : Words.quoted(value);
    }
}
