package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import wigeon.engine.formula.Functions;
import wigeon.engine.formula.Operations;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Literals;
import wigeon.engine.sql.Sql;
import wigeon.engine.sql.Term;
import wigeon.engine.sql.Terms;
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
    public Term term(Input input) {
        Term value = input.term(column, ColumnType::isNumber, "numbers");
        Unfinished.unless(
                !numbers.isBlank(),
                cut == Cut.WIDTH ? "Enter the width of a bin." : "Enter the limits, like 0, 15, 60.");
        return cut == Cut.WIDTH ? ofWidth(value) : labelled(value);
    }

    private Term ofWidth(Term value) {
        if (Literals.decimal(numbers).signum() <= 0) {
            throw new Problem("The width of a bin must be more than 0.");
        }
        Term width = Literals.number(numbers);
        if (!value.isFloating()) {
            return Operations.apply("-", value, Functions.call("MOD", value, width));
        }
        // Rounding first keeps 0.3 out of the bin below, where 0.3 / 0.1 = 2.9999999999999996 would put it.
        String bin = "floor(round(" + Operations.apply("/", value, width).bare() + ", "
                + (value.sqlType().equals("FLOAT") ? 5 : 10) + "))";
        return new Term(
                "(round(" + bin + " * " + width.sql() + ", " + Terms.scale(width) + ") + 0)",
                ColumnType.DECIMAL_NUMBER);
    }

    private Term labelled(Term value) {
        if (numbers.matches(".*\\d,\\d{3}.*")) {
            throw new Problem(
                    "Write the limits without thousands separators and with a space after each comma, like 500, 1000.");
        }
        List<String> limits = Pattern.compile("[,;\\s]+")
                .splitAsStream(numbers)
                .filter(limit -> !limit.isEmpty())
                .toList();
        Unfinished.unless(!limits.isEmpty(), "Enter the limits, like 0, 15, 60.");
        StringBuilder sql = new StringBuilder("CASE");
        for (int index = 0; index <= limits.size(); index++) {
            String below = index == 0 ? "" : limits.get(index - 1);
            boolean last = index == limits.size();
            if (index > 0 && !last && Literals.decimal(below).compareTo(Literals.decimal(limits.get(index))) >= 0) {
                throw new Problem("Each limit must be larger than the one before it.");
            }
            String label =
                    last ? below + " or more" : (index == 0 ? "under " : below + " to under ") + limits.get(index);
            String test = last
                    ? " >= " + Literals.of(below, value).sql()
                    : " < " + Literals.of(limits.get(index), value).sql();
            String number = String.format(
                    Locale.ROOT, "%0" + String.valueOf(limits.size() + 1).length() + "d", index + 1);
            sql.append("\n      WHEN ")
                    .append(value.sql())
                    .append(test)
                    .append(" THEN ")
                    .append(Sql.text("(" + number + ") " + label));
        }
        return new Term(sql + " END", ColumnType.TEXT);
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
