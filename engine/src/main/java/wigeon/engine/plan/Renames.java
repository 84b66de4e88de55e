package wigeon.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.Step;
import wigeon.engine.step.input.Rename;

/** Keeps later steps working when a column is renamed. */
public final class Renames {
    private Renames() {}

    /** The steps, with those from index {@code first} on using the column's new name. */
    public static List<Step> follow(List<Step> steps, int first, String from, String to) {
        if (from.isEmpty() || to.isEmpty() || first >= steps.size()) {
            return steps;
        }
        List<Step> later = steps.subList(first, steps.size());
        later = makingWay(steps, first, new Rename(from, to))
                .map(aside -> renamed(steps.subList(first, steps.size()), aside))
                .orElse(later);
        return Stream.concat(steps.subList(0, first).stream(), renamed(later, new Rename(from, to)).stream())
                .toList();
    }

    /** A later step's own column that has the new name steps aside, or the two would be taken for one. */
    public static Optional<Rename> makingWay(List<Step> steps, int first, Rename rename) {
        List<String> made = steps.stream()
                .skip(first)
                .flatMap(step -> step.newNames().stream())
                .toList();
        return !rename.from().equalsIgnoreCase(rename.to()) && made.stream().anyMatch(rename.to()::equalsIgnoreCase)
                ? Optional.of(new Rename(rename.to(), new Names(made).claim(rename.to())))
                : Optional.empty();
    }

    /** The steps, with those from index {@code first} on using another column in place of one that has gone. */
    public static List<Step> replace(List<Step> steps, int first, String gone, String replacement) {
        List<Step> result = new ArrayList<>(steps);
        result.subList(first, steps.size()).replaceAll(step -> step.replaced(new Rename(gone, replacement)));
        return result;
    }

    /** The columns to which an edit of one step gave new names. {@code input} is what reaches that step. */
    public static List<Rename> between(Step before, Step after, Schema input) {
        if (before.getClass() != after.getClass()) {
            return List.of();
        }
        Map<String, String> old = before.namesGiven(input);
        List<Rename> renames = new ArrayList<>();
        after.namesGiven(Schema.of()).forEach((what, name) -> {
            String was = old.getOrDefault(what, before instanceof RenameColumn ? what : name);
            if (!was.equals(name)) {
                renames.add(new Rename(was, name));
            }
        });
        return renames;
    }

    /** The columns that a step merely passes on under a new name, which no column of {@code input} has. */
    public static List<Rename> madeBy(Step step, Schema input) {
        return step.passesOn().stream()
                .filter(rename -> input.find(rename.from()).isPresent()
                        && input.find(rename.to()).isEmpty())
                .toList();
    }

    private static List<Step> renamed(List<Step> steps, Rename rename) {
        return steps.stream().map(step -> step.renamed(rename)).toList();
    }
}
