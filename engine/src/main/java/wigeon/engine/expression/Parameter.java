package wigeon.engine.expression;

import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** What an operation accepts in one place. */
public enum Parameter {
    ANY("a value"),
    /** The arguments in such places are brought to one type. */
    ALIKE("a value"),
    /** Anything else is turned into text first. */
    TEXT("text"),
    NUMBER("a number"),
    /** A count or a position. As in a spreadsheet, any decimals are dropped. */
    WHOLE("a whole number"),
    TEST("a yes/no test"),
    /** Here and below, a constant text is read as a date or a time. */
    DATE("a date"),
    CLOCK("a time"),
    DATE_OR_CLOCK("a date or a time");

    private final String description;

    Parameter(String description) {
        this.description = description;
    }

    /** The argument, ready for use; a {@link Problem} that names {@code user} if it is of the wrong type. */
    public Expression accept(Expression argument, String user) {
        Expression value = typed(argument);
        ColumnType kind = value.kind();
        boolean fits = switch (this) {
            case ANY, ALIKE, TEXT -> true;
            case NUMBER, WHOLE -> kind.isNumber();
            case TEST -> kind == ColumnType.YES_NO;
            case DATE -> kind.hasDate();
            case CLOCK -> kind == ColumnType.DATE_AND_TIME || kind == ColumnType.TIME;
            case DATE_OR_CLOCK -> kind.hasDate() || kind == ColumnType.TIME;
        };
        if (!fits) {
            throw new Problem(
                    user + " needs " + description + ", but was given a value whose type is " + kind.label() + ".");
        }
        return this == TEXT ? value.asText() : this == WHOLE ? whole(value) : value;
    }

    private Expression typed(Expression argument) {
        if (argument.type().equals(DataType.NONE)) {
            return argument.as(
                    switch (this) {
                        case ANY, ALIKE -> DataType.NONE;
                        case TEXT -> DataType.TEXT;
                        case NUMBER, WHOLE -> DataType.WHOLE;
                        case TEST -> DataType.YES_NO;
                        case DATE, CLOCK, DATE_OR_CLOCK -> DataType.DATE_AND_TIME;
                    });
        }
        boolean temporal = this == DATE || this == CLOCK || this == DATE_OR_CLOCK;
        return temporal
                ? Literal.text(argument).<Expression>map(Literals::dateOrTime).orElse(argument)
                : argument;
    }

    private static Expression whole(Expression number) {
        if (number.type().equals(DataType.SMALL_WHOLE) || number.type().equals(DataType.WHOLE)) {
            return number;
        }
        return Literal.number(number)
                .<Expression>map(
                        constant -> Literals.number(constant.toBigInteger().toString()))
                .filter(constant -> constant.type().fitsWhole())
                .orElseGet(() -> Operation.ROUND_DOWN.of(number, Literal.of(0)).as(DataType.WHOLE));
    }
}
