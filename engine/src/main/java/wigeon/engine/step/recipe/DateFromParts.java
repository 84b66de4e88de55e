package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/**
 * A date from whole numbers, with a time if it has an hour, a minute or a second. It is missing if there is no such date
 * or time, and a part left blank is the first that it could be.
 *
 * @param parts one for each {@link Part}, in that order
 */
public record DateFromParts(List<Operand> parts) implements Recipe {
    /** With the lowest and the highest value of each. */
    public enum Part {
        YEAR(1, 9999),
        MONTH(1, 12),
        DAY(1, 31),
        HOUR(0, 23),
        MINUTE(0, 59),
        SECOND(0, 59);

        private final int lowest;
        private final int highest;

        Part(int lowest, int highest) {
            this.lowest = lowest;
            this.highest = highest;
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public DateFromParts {
        parts = List.copyOf(parts);
        if (parts.size() != Part.values().length) {
            throw new IllegalArgumentException("A date and time has six parts");
        }
    }

    /** From the columns that are named like the parts. */
    public static DateFromParts guessed(Schema columns) {
        return new DateFromParts(Stream.of(Part.values())
                .map(part -> columns.find(part.label())
                        .filter(column -> column.type() == ColumnType.WHOLE_NUMBER)
                        .map(column -> Operand.ofColumn(column.name()))
                        .orElse(Operand.BLANK))
                .toList());
    }

    @Override
    public String title() {
        return "Date from its parts";
    }

    @Override
    public Expression value(Input input) {
        Unfinished.unless(!operand(Part.YEAR).blank(), "Choose the year’s column, or type a year.");
        Expression date =
                Operation.MAKE_DATE.of(number(Part.YEAR, input), number(Part.MONTH, input), number(Part.DAY, input));
        if (!hasTime()) {
            return date;
        }
        Expression seconds = Stream.of(Part.HOUR, Part.MINUTE, Part.SECOND)
                .map(part -> number(part, input))
                .reduce((larger, next) -> Operation.ADD.of(Operation.MULTIPLY.of(larger, Literal.of(60)), next))
                .orElseThrow();
        return Operation.ADD_ELAPSED.of(date, Operation.MULTIPLY.of(seconds, Literal.of(1_000_000)));
    }

    private Expression number(Part part, Input input) {
        Operand operand = operand(part);
        if (operand.blank()) {
            return Literal.of(part.lowest);
        }
        Expression number = operand.value(input, Literals::number);
        if (number.kind() != ColumnType.WHOLE_NUMBER) {
            throw new Problem("The " + part.label()
                    + " must be a whole number. Choose another column, or change its type first.");
        }
        return Case.when(
                Operation.AND.of(
                        Operation.AT_LEAST.of(number, Literal.of(part.lowest)),
                        Operation.AT_MOST.of(number, Literal.of(part.highest))),
                number.as(DataType.SMALL_WHOLE));
    }

    private Operand operand(Part part) {
        return parts.get(List.of(Part.values()).indexOf(part));
    }

    private boolean hasTime() {
        return Stream.of(Part.HOUR, Part.MINUTE, Part.SECOND)
                .anyMatch(part -> !operand(part).blank());
    }

    @Override
    public String sentence() {
        return (hasTime() ? "date and time from " : "date from ")
                + Phrases.few(parts.stream()
                        .filter(part -> !part.blank())
                        .map(Operand::sentence)
                        .toList());
    }

    @Override
    public String suggestedName() {
        return "date";
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new DateFromParts(
                parts.stream().map(part -> part.renamed(rename)).toList());
    }
}
