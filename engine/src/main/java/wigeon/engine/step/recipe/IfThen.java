package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.sql.Literals;
import wigeon.engine.sql.Term;
import wigeon.engine.sql.Terms;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/** The value of the first case whose conditions a row passes. A blank value is missing. */
public record IfThen(List<Case> cases, Operand otherwise) implements Recipe {
    private static final Pattern PLAIN_NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?");

    /** One "if … then …". */
    public record Case(Conditions when, Operand then) {
        public Case {
            Objects.requireNonNull(when, "when");
            Objects.requireNonNull(then, "then");
        }
    }

    public IfThen {
        cases = List.copyOf(cases);
        Objects.requireNonNull(otherwise, "otherwise");
    }

    @Override
    public Term term(Input input) {
        List<String> tests =
                cases.stream().map(each -> each.when().joined(input, " ")).toList();
        List<Operand> outcomes = Stream.concat(cases.stream().map(Case::then), Stream.of(otherwise))
                .toList();
        Unfinished.unless(!cases.isEmpty() && !outcomes.stream().allMatch(Operand::blank), "Enter the value to give.");
        Function<String, Term> reading = reading(input, outcomes);
        List<Term> values = Terms.alike(
                outcomes.stream().map(outcome -> outcome.term(input, reading)).toList());
        StringBuilder sql = new StringBuilder("CASE");
        for (int index = 0; index < tests.size(); index++) {
            sql.append("\n      WHEN ")
                    .append(tests.get(index))
                    .append(" THEN ")
                    .append(values.get(index).bare());
        }
        return values.get(0)
                .withSql(sql + "\n      ELSE " + values.get(tests.size()).bare() + " END");
    }

    /** Typed values take the type of a column among the outcomes. Without one, "007" or any word makes them all text. */
    private static Function<String, Term> reading(Input input, List<Operand> outcomes) {
        Optional<String> column =
                outcomes.stream().map(Operand::column).filter(Objects::nonNull).findFirst();
        if (column.isPresent()) {
            return value -> Literals.of(value, Term.of(input.column(column.get())));
        }
        return outcomes.stream().map(Operand::value).filter(Objects::nonNull).allMatch(PLAIN_NUMBER.asMatchPredicate())
                ? Literals::number
                : Term::text;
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
                        .map(each -> new Case(
                                each.when().renamed(rename), each.then().renamed(rename)))
                        .toList(),
                otherwise.renamed(rename));
    }
}
