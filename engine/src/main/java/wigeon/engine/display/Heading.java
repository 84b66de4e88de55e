package wigeon.engine.display;

import java.util.List;

/** The words over one column, or over the columns of its children. */
public record Heading(String text, boolean overNumbers, List<Heading> children) {
    public Heading {
        children = List.copyOf(children);
    }

    public static Heading of(String text, boolean overNumbers) {
        return new Heading(text, overNumbers, List.of());
    }

    public int columns() {
        return children.isEmpty()
                ? 1
                : children.stream().mapToInt(Heading::columns).sum();
    }

    int rows() {
        return 1 + children.stream().mapToInt(Heading::rows).max().orElse(0);
    }
}
