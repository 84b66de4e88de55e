package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/** The value of the first case whose conditions a row passes. A blank value is missing. */
public record IfThen(List<Branch> cases, Operand otherwise) implements Recipe {
    private static final Pattern PLAIN_NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?");

    /** One "if … then …". */
    public record Branch(Conditions when, Operand then) {
        public Branch {
            Objects.requireNonNull(when, "when");
            Objects.requireNonNull(then, "then");
        }
    }

    public IfThen {
        cases = List.copyOf(cases);
        Objects.requireNonNull(otherwise, "otherwise");
    }

    @Override
    public String title() {
        return "If … then …";
    }

    @Override
    public Expression value(Input input) {
        List<Expression> tests =
                cases.stream().map(each -> each.when().test(input)).toList();
        List<Operand> outcomes = Stream.concat(cases.stream().map(Branch::then), Stream.of(otherwise))
                .toList();
        Unfinished.unless(!cases.isEmpty() && !outcomes.stream().allMatch(Operand::blank), "Enter the value to give.");
        Function<String, Literal> reading = reading(input, outcomes);
        return Case.of(
                tests,
                outcomes.stream().map(outcome -> outcome.value(input, reading)).toList());
    }

    /** Typed values take the type of a column among the outcomes. Without one, "007" or any word makes them all text. */
    private static Function<String, Literal> reading(Input input, List<Operand> outcomes) {
        Optional<String> column =
                outcomes.stream().map(Operand::column).filter(Objects::nonNull).findFirst();
        if (column.isPresent()) {
            return value -> Literals.of(value, input.column(column.get()).dataType());
        }
        return outcomes.stream().map(Operand::value).filter(Objects::nonNull).allMatch(PLAIN_NUMBER.asMatchPredicate())
                ? Literals::number
                : Literal::of;
    }

    @Override
    public String sentence() {
        return cases.stream()
                        .map(each ->
                                each.then().sentence() + " if " + each.when().sentence() + ", ")
                        .collect(Collectors.joining())
                + "otherwise " + (otherwise.blank() ? "missing" : otherwise.sentence());
    }

    @Override
    public String suggestedName() {
        return "category";
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new IfThen(
                cases.stream()
                        .map(each -> new Branch(
                                each.when().renamed(rename), each.then().renamed(rename)))
                        .toList(),
                otherwise.renamed(rename));
    }
}
