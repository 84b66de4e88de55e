package wigeon.engine.step.condition;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/** A group of conditions, of which all or any must hold. */
public record Conditions(Match match, List<Condition> conditions) implements Condition {
    /** How many of the conditions must hold. */
    public enum Match {
        ALL,
        ANY
    }

    public Conditions {
        Objects.requireNonNull(match, "match");
        conditions = List.copyOf(conditions);
    }

    public static Conditions all(Condition... conditions) {
        return new Conditions(Match.ALL, List.of(conditions));
    }

    public static Conditions any(Condition... conditions) {
        return new Conditions(Match.ANY, List.of(conditions));
    }

    @Override
    public Expression test(Input input) {
        Unfinished.unless(!conditions.isEmpty(), "Add a condition.");
        List<Expression> tests =
                conditions.stream().map(condition -> condition.test(input)).toList();
        return tests.size() == 1 ? tests.get(0) : (match == Match.ALL ? Operation.AND : Operation.OR).of(tests);
    }

    @Override
    public String sentence() {
        return conditions.stream()
                .map(condition ->
                        condition instanceof Conditions ? "(" + condition.sentence() + ")" : condition.sentence())
                .collect(Collectors.joining(match == Match.ALL ? " and " : " or "));
    }

    @Override
    public Stream<String> columns() {
        return conditions.stream().flatMap(Condition::columns);
    }

    @Override
    public Conditions renamed(Rename rename) {
        return new Conditions(
                match,
                conditions.stream().map(condition -> condition.renamed(rename)).toList());
    }
}
