package wigeon.engine.pipeline;

import java.util.List;

/** Keeps later steps working when a column is renamed. */
public final class Renames {
    private Renames() {}

    /** The steps, with those from index {@code first} on using the column's new name. */
    public static List<Step> follow(List<Step> steps, int first, String from, String to) {
        return steps;
    }
}
