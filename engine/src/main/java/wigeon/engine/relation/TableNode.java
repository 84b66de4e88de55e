package wigeon.engine.relation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Marks the result of another table of the project. It changes nothing. Equal ones may stand in several places of a
 * tree, and are then computed once, as one named part of the code.
 */
public record TableNode(Relation input, String name) implements UnaryNode {
    @Override
    public Ordering ordering() {
        return input.ordering();
    }

    @Override
    public RowBounds bounds() {
        return input.bounds();
    }

    @Override
    public boolean streams() {
        return input.streams();
    }

    @Override
    public Relation withInput(Relation other) {
        return new TableNode(other, name);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.table(this);
    }

    /** The tables that occur more than once in a tree. What lies within a table counts once, as it is computed once. */
    public static Set<TableNode> sharedIn(Relation tree) {
        Set<TableNode> seen = new HashSet<>();
        Set<TableNode> shared = new HashSet<>();
        Deque<Relation> waiting = new ArrayDeque<>(List.of(tree));
        while (!waiting.isEmpty()) {
            Relation node = waiting.pop();
            if (node instanceof TableNode table && !seen.add(table)) {
                shared.add(table);
            } else {
                waiting.addAll(node.inputs());
            }
        }
        return shared;
    }
}
