package wigeon.engine.step.input;

import java.util.List;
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
}
