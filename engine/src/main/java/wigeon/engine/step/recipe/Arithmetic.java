package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import wigeon.engine.formula.Formula;
import wigeon.engine.formula.Token;
import wigeon.engine.sql.Literals;
import wigeon.engine.sql.Term;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/** A sum in columns and numbers. As on paper, × and ÷ come before + and −. */
public record Arithmetic(Operand first, List<Next> then) implements Recipe {
    /** One of the four operations. */
    public enum Sign {
        PLUS("+", "+"),
        MINUS("−", "-"),
        TIMES("×", "*"),
        DIVIDED_BY("÷", "/");

        private final String label;
        private final String inFormula;

        Sign(String label, String inFormula) {
            this.label = label;
            this.inFormula = inFormula;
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
    public Term term(Input input) {
        Unfinished.unless(
                !first.blank() && then.stream().noneMatch(next -> next.operand().blank()),
                "Choose a column or enter a number in each box.");
        return Formula.compile(formula(), input::column);
    }

    private String formula() {
        return spelled(first)
                + then.stream()
                        .map(next -> " " + next.sign().inFormula + " " + spelled(next.operand()))
                        .collect(Collectors.joining());
    }

    private static String spelled(Operand operand) {
        return operand.column() != null
                ? Token.spell(operand.column())
                : Literals.decimal(Objects.requireNonNull(operand.value())).toString();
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
