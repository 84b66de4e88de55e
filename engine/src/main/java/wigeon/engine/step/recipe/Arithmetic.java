package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import wigeon.engine.expression.Calculations;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literals;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/** A sum in columns and numbers. As on paper, × and ÷ come before + and −. */
public record Arithmetic(Operand first, List<Next> then) implements Recipe {
    /** One of the four operations. */
    public enum Sign {
        PLUS("+"),
        MINUS("−"),
        TIMES("×"),
        DIVIDED_BY("÷");

        private final String label;

        Sign(String label) {
            this.label = label;
        }

        Expression apply(Expression left, Expression right) {
            return switch (this) {
                case PLUS -> Calculations.plus(left, right);
                case MINUS -> Calculations.minus(left, right);
                case TIMES -> Calculations.times(left, right);
                case DIVIDED_BY -> Calculations.dividedBy(left, right);
            };
        }

        public String label() {
            return label;
        }
    }

    /** An operation and what it is done with. */
    public record Next(Sign sign, Operand operand) {
        public Next {
            Objects.requireNonNull(sign, "sign");
            Objects.requireNonNull(operand, "operand");
        }
    }

    public Arithmetic {
        Objects.requireNonNull(first, "first");
        then = List.copyOf(then);
    }

    @Override
    public String title() {
        return "Arithmetic";
    }

    @Override
    public Expression value(Input input) {
        Unfinished.unless(
                !first.blank() && then.stream().noneMatch(next -> next.operand().blank()),
                "Choose a column or enter a number in each box.");
        UnaryOperator<Expression> earlierTerms = UnaryOperator.identity();
        Expression product = first.value(input, Literals::number);
        for (Next next : then) {
            Expression operand = next.operand().value(input, Literals::number);
            if (next.sign() == Sign.TIMES || next.sign() == Sign.DIVIDED_BY) {
                product = next.sign().apply(product, operand);
            } else {
                Expression sum = earlierTerms.apply(product);
                earlierTerms = term -> next.sign().apply(sum, term);
                product = operand;
            }
        }
        return earlierTerms.apply(product);
    }

    @Override
    public String sentence() {
        return first.sentence()
                + then.stream()
                        .map(next ->
                                " " + next.sign().label() + " " + next.operand().sentence())
                        .collect(Collectors.joining());
    }

    @Override
    public String suggestedName() {
        return "result";
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new Arithmetic(
                first.renamed(rename),
                then.stream()
                        .map(next -> new Next(next.sign(), next.operand().renamed(rename)))
                        .toList());
    }
}
