package wigeon.engine.pipeline;

import java.util.List;
import wigeon.engine.words.Words;

/** Pieces of the sentences on cards. */
final class Phrases {
    private static final int MOST_NAMED = 8;

    private Phrases() {}

    /** "a, b and c", cut short if the list is long. */
    static String few(List<String> names) {
        return names.size() <= MOST_NAMED
                ? Words.list(names)
                : String.join(", ", names.subList(0, MOST_NAMED - 1)) + " and " + (names.size() - MOST_NAMED + 1)
                        + " more";
    }

    static String forEach(List<String> groups) {
        return groups.isEmpty() ? "" : " for each " + few(groups);
    }
}
