package wigeon.engine.query;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.GroupingSetsNode;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.RepeatNode;
import wigeon.engine.relation.SampleNode;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.relation.TableNode;
import wigeon.engine.relation.TypedSqlNode;
import wigeon.engine.relation.UnionNode;
import wigeon.engine.relation.UnnestNode;
import wigeon.engine.relation.UnpivotNode;
import wigeon.engine.schema.Column;

/** Which columns of each part of a relation can make a difference to its rows, and whether that part's order can. */
final class ColumnUse {

    private final IdentityHashMap<Relation, Use> uses = new IdentityHashMap<>();

    /** @param inOrder whether some value, or the choice of rows, depends on their order */
    record Use(Set<String> names, boolean inOrder) {
        private static final Use NONE = new Use(Set.of(), false);

        boolean has(Column column) {
            return names.contains(key(column));
        }

        private Use and(Use other) {
            Set<String> both = new HashSet<>(names);
            both.addAll(other.names);
            return new Use(both, inOrder || other.inOrder);
        }

        private Use and(Stream<Column> columns) {
            return and(new Use(columns.map(Use::key).collect(Collectors.toSet()), false));
        }

        private Use andValues(List<Expression> values) {
            boolean byPlace = values.stream()
                    .anyMatch(value -> Aggregate.picksByPlace(value)
                            || value.parts(Window.class).anyMatch(window -> window.frame() == Window.Frame.SO_FAR));
            return and(values.stream()
                            .flatMap(value -> value.parts(Reference.class))
                            .map(Reference::column))
                    .ordered(byPlace);
        }

        private Use ordered(boolean too) {
            return new Use(names, inOrder || too);
        }

        private static String key(Column column) {
            return column.name().toLowerCase(Locale.ROOT);
        }
    }

    ColumnUse(Relation whole) {
        note(whole, Use.NONE.and(whole.schema().columns().stream()));
    }

    /** Equal parts have one use between them, so that they can stay equal. */
    Use of(Relation part) {
        return uses.entrySet().stream()
                .filter(entry -> entry.getKey().equals(part))
                .map(Map.Entry::getValue)
                .reduce(Use.NONE, Use::and);
    }

    private void note(Relation part, Use more) {
        Use before = uses.get(part);
        Use use = before == null ? more : before.and(more);
        if (!use.equals(before)) {
            uses.put(part, use);
            List<Use> ofInputs = part.accept(new OfInputs(use));
            for (int index = 0; index < ofInputs.size(); index++) {
                note(part.inputs().get(index), ofInputs.get(index));
            }
        }
    }

    private record OfInputs(Use use) implements Relation.Visitor<List<Use>> {

        /** No columns yet, in rows whose order matters if that of the node's own does. */
        private Use rows() {
            return Use.NONE.ordered(use.inOrder);
        }

        private Use passedOn(Relation input) {
            return rows().and(input.schema().columns().stream().filter(use::has));
        }

        private List<Expression> used(List<Output> outputs) {
            return outputs.stream()
                    .filter(output -> use.has(output.column()))
                    .map(Output::value)
                    .toList();
        }

        private static List<Expression> values(List<Output> outputs) {
            return outputs.stream().map(Output::value).toList();
        }

        @Override
        public List<Use> scan(ScanNode node) {
            return List.of();
        }

        @Override
        public List<Use> stored(StoredNode node) {
            return List.of();
        }

        @Override
        public List<Use> step(StepNode node) {
            return List.of(use);
        }

        @Override
        public List<Use> table(TableNode node) {
            return List.of(use);
        }

        @Override
        public List<Use> filter(FilterNode node) {
            return List.of(use.andValues(List.of(node.test())));
        }

        @Override
        public List<Use> project(ProjectNode node) {
            return List.of(rows().andValues(used(node.outputs())));
        }

        @Override
        public List<Use> aggregate(AggregateNode node) {
            return List.of(Use.NONE.andValues(values(node.keys())).andValues(used(node.figures())));
        }

        @Override
        public List<Use> groupingSets(GroupingSetsNode node) {
            return List.of(Use.NONE.and(node.keys().stream()).andValues(used(node.figures())));
        }

        @Override
        public List<Use> sort(SortNode node) {
            return List.of(use.and(node.keys().stream().map(OrderKey::column)));
        }

        @Override
        public List<Use> limit(LimitNode node) {
            return List.of(use.and(node.groups().stream()).ordered(true));
        }

        @Override
        public List<Use> sample(SampleNode node) {
            return List.of(use.ordered(true));
        }

        @Override
        public List<Use> join(JoinNode node) {
            return List.of(
                    passedOn(node.left()).and(node.keys().stream().map(JoinNode.Key::left)),
                    rows().andValues(used(node.brought()))
                            .and(node.keys().stream().map(JoinNode.Key::right)));
        }

        @Override
        public List<Use> union(UnionNode node) {
            List<Column> columns = node.schema().columns();
            return node.inputs().stream()
                    .map(input -> rows().and(IntStream.range(0, columns.size())
                            .filter(place -> use.has(columns.get(place)))
                            .mapToObj(input.schema().columns()::get)))
                    .toList();
        }

        @Override
        public List<Use> unpivot(UnpivotNode node) {
            return List.of(rows().and(node.kept().stream().filter(use::has)).andValues(values(node.stacked())));
        }

        @Override
        public List<Use> repeat(RepeatNode node) {
            return List.of(passedOn(node.input()).and(Stream.of(node.times())));
        }

        @Override
        public List<Use> unnest(UnnestNode node) {
            return List.of(use.and(Stream.of(node.column())));
        }

        @Override
        public List<Use> typedSql(TypedSqlNode node) {
            return List.of(
                    Use.NONE.and(node.input().schema().columns().stream()).ordered(true));
        }
    }
}
