package wigeon.engine.step.condition;

import java.util.Objects;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.TimeSpan;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/** Checks what was entered in a comparison, and reads it as a test. {@link Comparisons} says what each means. */
final class ComparisonReader {
    private final Comparison comparison;
    private final Input input;
    private final Column column;
    private final Expression subject;

    ComparisonReader(Comparison comparison, Input input) {
        this.comparison = comparison;
        this.input = input;
        column = input.column(comparison.column());
        Expression value = new Reference(column);
        subject = column.type() == ColumnType.OTHER && comparison.otherColumn() == null ? value.asText() : value;
    }

    Expression test() {
        Operator operator = comparison.operator();
        if (!operator.fits(column.type())) {
            throw new Problem("“" + operator.label(false) + "” does not work on " + Words.quoted(column.name())
                    + ", whose type is " + column.type().label()
                    + ". Choose another comparison, or change the column's type.");
        }
        int most = operator.takes() == Operator.Takes.ONE ? 1 : 2;
        if (operator.takes() != Operator.Takes.LIST && comparison.values().size() > most) {
            throw new Problem("“" + operator.label(false) + "” cannot take "
                    + comparison.values().size() + " values. For a list, use “is one of” or several conditions.");
        }
        return switch (operator) {
            case IS -> compared(Operation.EQUAL);
            case IS_NOT -> Operation.NOT.of(compared(Operation.EQUAL));
            case MORE_THAN -> compared(Operation.MORE);
            case AT_LEAST -> compared(Operation.AT_LEAST);
            case LESS_THAN -> compared(Operation.LESS);
            case AT_MOST -> compared(Operation.AT_MOST);
            case BETWEEN -> between();
            case ONE_OF -> oneOf();
            case NONE_OF -> Operation.NOT.of(oneOf());
            case CONTAINS -> search(Operation.CONTAINS);
            case DOES_NOT_CONTAIN -> Operation.NOT.of(search(Operation.CONTAINS));
            case STARTS_WITH -> search(Operation.STARTS_WITH);
            case ENDS_WITH -> search(Operation.ENDS_WITH);
            case MISSING -> Operation.IS_MISSING.of(new Reference(column));
            case NOT_MISSING -> Operation.NOT.of(Operation.IS_MISSING.of(new Reference(column)));
        };
    }

    private String typed(int index) {
        Unfinished.unless(!comparison.value(index).isEmpty(), "Enter a value to compare with.");
        return comparison.value(index);
    }

    private Expression compared(Operation sign) {
        if (comparison.otherColumn() != null) {
            return Comparisons.of(sign, subject, input.value(comparison.otherColumn()));
        }
        if (sign != Operation.EQUAL) {
            return Comparisons.withTyped(sign, subject, typed(0));
        }
        // A cell that shows NaN asks for the missing values.
        return possible(typed(0)).value() == null
                ? Operation.IS_MISSING.of(subject)
                : Comparisons.withTyped(sign, subject, typed(0));
    }

    private Literal possible(String value) {
        Literal constant = Literals.of(value, subject.type());
        boolean coarse = column.type() == ColumnType.WHOLE_NUMBER || column.type() == ColumnType.DATE;
        if (coarse && constant.kind() != column.type()) {
            throw new Problem(Words.quoted(column.name()) + " can never be " + value + ": its type is "
                    + column.type().label() + ".");
        }
        return constant;
    }

    private Expression bound(Operation sign, int index) {
        String other = comparison.columnAt(index);
        return other == null
                ? Comparisons.withTyped(sign, subject, typed(index))
                : Comparisons.of(sign, subject, input.value(other));
    }

    private Expression between() {
        Expression test = Operation.AND.of(bound(Operation.AT_LEAST, 0), bound(Operation.AT_MOST, 1));
        String low = comparison.value(0);
        String high = comparison.value(1);
        if (comparison.otherColumn() == null && comparison.upperColumn() == null && backwards(low, high)) {
            throw new Problem(
                    "Nothing is between " + low + " and " + high + ". Put the smaller or earlier value first.");
        }
        return test;
    }

    private boolean backwards(String low, String high) {
        if (column.type().hasDate()) {
            TimeSpan last = TimeSpan.parse(high, subject.type());
            int order = TimeSpan.parse(low, subject.type()).start().compareTo(last.end());
            return last.isMoment() ? order > 0 : order >= 0;
        }
        if (column.type() == ColumnType.TIME) {
            return Literals.time(low).isAfter(Literals.time(high));
        }
        return Literals.isNumber(low)
                && Literals.isNumber(high)
                && Literals.decimal(low).compareTo(Literals.decimal(high)) > 0;
    }

    private Expression oneOf() {
        Unfinished.unless(!comparison.values().isEmpty(), "Choose at least one value.");
        comparison.values().stream().filter(Objects::nonNull).forEach(this::possible);
        return Comparisons.oneOf(subject, comparison.values());
    }

    private Expression search(Operation search) {
        String other = comparison.otherColumn();
        Expression piece = other == null ? Literal.of(typed(0)) : input.value(other);
        return comparison.matchCase() ? search.of(subject, piece) : Comparisons.ignoringCase(search, subject, piece);
    }
}
