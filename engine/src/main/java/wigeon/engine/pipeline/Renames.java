package wigeon.engine.pipeline;

import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.pipeline.flow.Names;
import wigeon.engine.pipeline.flow.Rename;

/** Keeps later steps working when a column is renamed. */
public final class Renames {
    private Renames() {}

    /** The steps, with those from index {@code first} on using the column's new name. */
    public static List<Step> follow(List<Step> steps, int first, String from, String to) {
        if (from.isEmpty() || to.isEmpty() || first >= steps.size()) {
            return steps;
        }
        List<Step> later = steps.subList(first, steps.size());
        List<String> made =
                later.stream().flatMap(step -> step.newNames().stream()).toList();
        if (!from.equalsIgnoreCase(to) && made.stream().anyMatch(to::equalsIgnoreCase)) {
            // A later step's own column of that name steps aside, or the two would be taken for one.
            later = renamed(later, new Rename(to, new Names(made).claim(to)));
        }
        return Stream.concat(steps.subList(0, first).stream(), renamed(later, new Rename(from, to)).stream())
                .toList();
    }

    private static List<Step> renamed(List<Step> steps, Rename rename) {
        return steps.stream().map(step -> step.renamed(rename)).toList();
    }
}
