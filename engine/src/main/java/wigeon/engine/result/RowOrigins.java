package wigeon.engine.result;

import java.util.function.Predicate;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SampleNode;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.relation.TableNode;
import wigeon.engine.relation.TypedSqlNode;

/** What a relation can be known to do to the rows that it starts from, without running it. */
final class RowOrigins {
    private RowOrigins() {}

    /** The earliest relation whose columns hold the very values that this one's do, perhaps in another order. */
    static Relation withSameValues(Relation rows) {
        return before(
                rows,
                node -> node instanceof SortNode
                        || (node instanceof ProjectNode project
                                && project.outputs().stream().allMatch(Output::isUntouched)));
    }

    /** The earliest relation that has as many rows. */
    static Relation withSameCount(Relation rows) {
        return before(rows, node -> node instanceof SortNode || node instanceof ProjectNode);
    }

    /** Whether each row is made from the row at the same place in the source, and from no other. */
    static boolean rowForRow(Relation rows) {
        return rows.streams() && before(rows, ProjectNode.class::isInstance) instanceof ScanNode;
    }

    /** Whether what follows an earlier relation is likely to leave few rows, at the same cost for the first as for all. */
    static boolean shrinksAfter(Relation earlier, Relation rows) {
        return !rows.streams()
                && rows.mainLine()
                        .takeWhile(node -> !node.equals(earlier))
                        .anyMatch(node -> node instanceof AggregateNode
                                || node instanceof LimitNode
                                || node instanceof SampleNode
                                || node instanceof TypedSqlNode);
    }

    private static Relation before(Relation rows, Predicate<Relation> harmless) {
        return rows.mainLine()
                .filter(node -> !(node instanceof StepNode || node instanceof TableNode) && !harmless.test(node))
                .findFirst()
                .orElseThrow();
    }
}
