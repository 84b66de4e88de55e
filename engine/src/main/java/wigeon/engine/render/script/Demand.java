package wigeon.engine.render.script;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;

/**
 * What later steps need of some rows.
 *
 * @param columns null for all of them
 * @param tests what every row that counts passes
 */
public record Demand(boolean ordered, @Nullable Set<String> columns, List<Expression> tests) {
    static final Demand ALL = new Demand(true, null, List.of());

    static Demand toSummarise(List<Output> outputs) {
        boolean ordered = outputs.stream()
                .flatMap(output -> output.value().parts(Aggregate.class))
                .anyMatch(figure ->
                        figure.function() == AggregateFunction.FIRST || figure.function() == AggregateFunction.LAST);
        return new Demand(ordered, Set.of(), List.of()).using(outputs.stream().map(Output::value));
    }

    Demand using(Stream<? extends Expression> values) {
        if (columns == null) {
            return this;
        }
        Set<String> more = new HashSet<>(columns);
        values.flatMap(value -> value.parts(Reference.class))
                .forEach(used -> more.add(used.column().name()));
        return new Demand(ordered, more, tests);
    }

    Demand passing(Expression test) {
        List<Expression> more = new ArrayList<>(Expressions.conjuncts(test));
        more.addAll(tests);
        return new Demand(ordered, columns, more).using(Stream.of(test));
    }

    /** Only a projection that adds one column can do without the others. */
    Demand before(ProjectNode node) {
        List<Output> outputs = node.outputs();
        int last = outputs.size() - 1;
        boolean adds = outputs.subList(0, last).equals(Output.all(node.input().schema()));
        return adds && node.windows().findAny().isEmpty()
                ? new Demand(ordered, columns, List.of())
                        .using(Stream.of(outputs.get(last).value()))
                : ALL;
    }
}
