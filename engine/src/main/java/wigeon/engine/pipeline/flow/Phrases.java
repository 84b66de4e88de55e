package wigeon.engine.pipeline.flow;

import java.util.List;
import wigeon.engine.words.Words;

/** Pieces of the sentences on cards. */
public final class Phrases {
    private static final int MOST_NAMED = 8;

    private Phrases() {}

    /** The name, or a gap while none is chosen. */
    public static String column(String name) {
        return name.isEmpty() ? "…" : name;
    }

    /** "a, b and c", cut short if the list is long. */
    public static String few(List<String> names) {
        if (names.size() <= MOST_NAMED) {
            return column(Words.list(names));
        }
        return String.join(", ", names.subList(0, MOST_NAMED - 1)) + " and " + (names.size() - MOST_NAMED + 1)
                + " more";
    }

    public static String forEach(List<String> groups) {
        return groups.isEmpty() ? "" : " for each " + few(groups);
    }
}
