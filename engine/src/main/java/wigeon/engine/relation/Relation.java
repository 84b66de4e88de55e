package wigeon.engine.relation;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import wigeon.engine.schema.Schema;

/**
 * A table, and how it is made. Its rows always have an order: that of the files, until a sort or a summary gives
 * another. Every other node keeps the order that reaches it. Equal relations have the same rows.
 */
public sealed interface Relation permits LeafNode, JoinNode, UnionNode, UnaryNode {
    /** Does something for each kind of relation. It has no defaults, so that a new kind cannot be missed. */
    interface Visitor<R> {
        R scan(ScanNode node);

        R stored(StoredNode node);

        R step(StepNode node);

        R table(TableNode node);

        R filter(FilterNode node);

        R project(ProjectNode node);

        R aggregate(AggregateNode node);

        R groupingSets(GroupingSetsNode node);

        R sort(SortNode node);

        R limit(LimitNode node);

        R sample(SampleNode node);

        R join(JoinNode node);

        R union(UnionNode node);

        R unpivot(UnpivotNode node);

        R repeat(RepeatNode node);

        R unnest(UnnestNode node);

        R typedSql(TypedSqlNode node);
    }

    Schema schema();

    Ordering ordering();

    RowBounds bounds();

    /** Whether rows pass through as they are read, so that the first of them come at once. */
    boolean streams();

    /** The relations that it is made from, the main one first. */
    List<Relation> inputs();

    /** The same node on other inputs, which have the same columns. */
    Relation withInputs(List<Relation> inputs);

    /** For each column that only ever holds the value of a column of the main input, its name and that column's. */
    Map<String, String> copies();

    <R> R accept(Visitor<R> visitor);

    /** This relation, its main input, that one's, and so on down to the data. */
    default Stream<Relation> mainLine() {
        return Stream.iterate(
                this,
                Objects::nonNull,
                node -> node.inputs().isEmpty() ? null : node.inputs().get(0));
    }

    /** The same tree with each relation for which there is a substitute, the topmost first, replaced by it. */
    default Relation replace(Function<Relation, Optional<? extends Relation>> substitute) {
        return substitute
                .apply(this)
                .<Relation>map(found -> found)
                .orElseGet(() -> withInputs(inputs().stream()
                        .map(input -> input.replace(substitute))
                        .toList()));
    }
}
