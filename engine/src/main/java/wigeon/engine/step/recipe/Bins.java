package wigeon.engine.step.recipe;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import wigeon.engine.expression.Calculations;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/**
 * Sorts numbers into ranges, each of which includes its lower end.
 *
 * @param numbers as typed: one width, or the limits with commas between
 */
public record Bins(String column, Cut cut, String numbers) implements Recipe {
    /** How the ranges are laid out. */
    public enum Cut {
        /** Ranges of one width, each given as the number it starts at. */
        WIDTH,
        /** Ranges between limits, each given as a label that sorts in order. */
        LIMITS
    }

    public Bins {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(cut, "cut");
        Objects.requireNonNull(numbers, "numbers");
    }

    @Override
    public String title() {
        return "Bins";
    }

    @Override
    public Expression value(Input input) {
        Expression value = input.value(column, ColumnType::isNumber, "numbers");
        Unfinished.unless(
                !numbers.isBlank(),
                cut == Cut.WIDTH ? "Enter the width of a bin." : "Enter the limits, like 0, 15, 60.");
        return cut == Cut.WIDTH ? ofWidth(value) : labelled(value);
    }

    private Expression ofWidth(Expression value) {
        if (Literals.decimal(numbers).signum() <= 0) {
            throw new Problem("The width of a bin must be more than 0.");
        }
        return Calculations.multipleBelow(value, Literals.number(numbers));
    }

    private Expression labelled(Expression value) {
        if (numbers.matches(".*\\d,\\d{3}.*")) {
            throw new Problem(
                    "Write the limits without thousands separators and with a space after each comma, like 500, 1000.");
        }
        List<String> limits = Pattern.compile("[,;\\s]+")
                .splitAsStream(numbers)
                .filter(limit -> !limit.isEmpty())
                .toList();
        Unfinished.unless(!limits.isEmpty(), "Enter the limits, like 0, 15, 60.");
        List<Expression> tests = new ArrayList<>();
        List<Expression> labels = new ArrayList<>();
        for (int index = 0; index <= limits.size(); index++) {
            String below = index == 0 ? "" : limits.get(index - 1);
            boolean last = index == limits.size();
            if (index > 0 && !last && Literals.decimal(below).compareTo(Literals.decimal(limits.get(index))) >= 0) {
                throw new Problem("Each limit must be larger than the one before it.");
            }
            String label =
                    last ? below + " or more" : (index == 0 ? "under " : below + " to under ") + limits.get(index);
            tests.add(
                    last
                            ? Comparisons.withTyped(Operation.AT_LEAST, value, below)
                            : Comparisons.withTyped(Operation.LESS, value, limits.get(index)));
            String number = String.format(
                    Locale.ROOT, "%0" + String.valueOf(limits.size() + 1).length() + "d", index + 1);
            labels.add(Literal.of("(" + number + ") " + label));
        }
        labels.add(Literal.MISSING);
        return Case.of(tests, labels);
    }

    @Override
    public String sentence() {
        return Phrases.column(column) + (cut == Cut.WIDTH ? " in bins of " : " cut at ") + Phrases.column(numbers);
    }

    @Override
    public String suggestedName() {
        return column.isEmpty() ? "bin" : column + "_bin";
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new Bins(rename.apply(column), cut, numbers);
    }
}
