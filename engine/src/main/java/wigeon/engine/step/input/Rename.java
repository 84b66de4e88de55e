package wigeon.engine.step.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A column's name before and after. */
public record Rename(String from, String to) {
    public Rename {
        Objects.requireNonNull(from, "from");
        Objects.requireNonNull(to, "to");
    }

    public String apply(String name) {
        return name.equalsIgnoreCase(from) ? to : name;
    }

    public List<String> apply(List<String> names) {
        return names.stream().map(this::apply).toList();
    }

    /** What a column is called once all of {@code renames} have been made at the same time. */
    public static String applyAll(List<Rename> renames, String name) {
        return renames.stream()
                .filter(rename -> rename.from.equalsIgnoreCase(name))
                .map(Rename::to)
                .findFirst()
                .orElse(name);
    }

    /** The renames that have the effect of {@code earlier} and then this one. */
    public List<Rename> after(List<Rename> earlier) {
        List<Rename> all = new ArrayList<>(
                earlier.stream().map(old -> new Rename(old.from, apply(old.to))).toList());
        if (earlier.stream().noneMatch(old -> old.to.equalsIgnoreCase(from) || old.from.equalsIgnoreCase(from))) {
            all.add(this);
        }
        return all.stream().filter(rename -> !rename.from.equals(rename.to)).toList();
    }

    public Rename reversed() {
        return new Rename(to, from);
    }
}
