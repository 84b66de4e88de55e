package wigeon.engine.expression;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.DataType;

/** The value of the first branch whose test is yes. No other value is worked out. */
public record Case(List<Branch> branches, Expression otherwise) implements Expression {
    /** One "when … then …". */
    public record Branch(Expression test, Expression value) {}

    public Case {
        branches = List.copyOf(branches);
    }

    /** There is a value for each test, and then the one for all other rows. A {@link Problem} if they differ in kind. */
    public static Case of(List<Expression> tests, List<Expression> values) {
        List<Expression> alike = Coercion.alike(values);
        return new Case(
                IntStream.range(0, tests.size())
                        .mapToObj(index -> new Branch(tests.get(index), alike.get(index)))
                        .toList(),
                alike.get(tests.size()));
    }

    public static Case when(Expression test, Expression value, Expression otherwise) {
        return of(List.of(test), List.of(value, otherwise));
    }

    /** Missing where the test is not yes. */
    public static Case when(Expression test, Expression value) {
        return when(test, value, Literal.MISSING);
    }

    @Override
    public DataType type() {
        return otherwise.type();
    }

    @Override
    public List<Expression> children() {
        return Stream.concat(
                        branches.stream().flatMap(branch -> Stream.of(branch.test, branch.value)), Stream.of(otherwise))
                .toList();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.choice(this);
    }
}
