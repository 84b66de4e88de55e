package wigeon.engine.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.Append;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.Join;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.SqlStep;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.engine.step.input.Names;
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
        List<String> made =
                later.stream().flatMap(step -> step.newNames().stream()).toList();
        if (!from.equalsIgnoreCase(to) && made.stream().anyMatch(to::equalsIgnoreCase)) {
            // A later step's own column of that name steps aside, or the two would be taken for one.
            later = renamed(later, new Rename(to, new Names(made).claim(to)));
        }
        return Stream.concat(steps.subList(0, first).stream(), renamed(later, new Rename(from, to)).stream())
                .toList();
    }

    /** The steps, with those from index {@code first} on using another column in place of one that has gone. */
    public static List<Step> replace(List<Step> steps, int first, String gone, String replacement) {
        List<Step> result = new ArrayList<>(steps);
        // Typed SQL and appended files keep their own names, and the replacement already has one there.
        result.subList(first, steps.size())
                .replaceAll(step ->
                        SwitchedOff.unwrap(step) instanceof SqlStep || SwitchedOff.unwrap(step) instanceof Append
                                ? step
                                : step.renamed(new Rename(gone, replacement)));
        return result;
    }

    /** The columns to which an edit of one step gave new names. {@code input} is what reaches that step. */
    public static List<Rename> between(Step before, Step after, Schema input) {
        if (before.getClass() != after.getClass()) {
            return List.of();
        }
        boolean replacedOne =
                before instanceof NewColumn column && input.find(column.name()).isPresent();
        Map<String, String> old = replacedOne ? Map.of() : namesGiven(before);
        List<Rename> renames = new ArrayList<>();
        namesGiven(after).forEach((what, name) -> {
            String was = old.getOrDefault(what, before instanceof RenameColumn ? what : name);
            if (!was.equals(name)) {
                renames.add(new Rename(was, name));
            }
        });
        return renames;
    }

    /** The columns that a step merely passes on under a new name, which no column of {@code input} has. */
    public static List<Rename> madeBy(Step step, Schema input) {
        if (!(step instanceof RenameColumn || step instanceof ChooseColumns)) {
            return List.of();
        }
        return namesGiven(step).entrySet().stream()
                .map(name -> new Rename(name.getKey(), name.getValue()))
                .filter(rename -> input.find(rename.from()).isPresent()
                        && input.find(rename.to()).isEmpty())
                .toList();
    }

    /** Each name that a step gives, by what it gives it to: a column, or a place in a list of some length. */
    private static Map<String, String> namesGiven(Step step) {
        Map<String, String> names = new LinkedHashMap<>();
        if (step instanceof ChooseColumns choose) {
            choose.columns().forEach(choice -> names.put(choice.column(), choice.name()));
        } else if (step instanceof Join join) {
            join.columns().forEach(column -> names.put(column.from(), column.to()));
        } else if (step instanceof RenameColumn rename) {
            names.put(rename.column(), rename.newName().isBlank() ? rename.column() : rename.newName());
        } else {
            step.newNames()
                    .forEach(name ->
                            names.put(names.size() + " of " + step.newNames().size(), name));
        }
        return names;
    }

    private static List<Step> renamed(List<Step> steps, Rename rename) {
        return steps.stream().map(step -> step.renamed(rename)).toList();
    }
}
