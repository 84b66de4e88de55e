package wigeon.engine.formula;

import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Term;

/** What a function accepts in one place. */
enum Parameter {
    ANY("a value"),
    /** Anything else is turned into text first. */
    TEXT("text"),
    NUMBER("a number"),
    WHOLE("a whole number"),
    TEST("a yes/no test"),
    DATE("a date"),
    CLOCK("a time"),
    DATE_OR_CLOCK("a date or a time");

    private final String description;

    Parameter(String description) {
        this.description = description;
    }

    /** The argument, ready for use; a {@link Problem} that names {@code user} if it is of the wrong type. */
    Term accept(Term argument, String user) {
        Term term = argument.isUntyped() && this != ANY ? argument.cast(usualType()) : argument;
        ColumnType type = term.type();
        boolean fits = switch (this) {
            case ANY, TEXT -> true;
            case NUMBER -> type.isNumber();
            case WHOLE -> type == ColumnType.WHOLE_NUMBER;
            case TEST -> type == ColumnType.YES_NO;
            case DATE -> type.hasDate();
            case CLOCK -> type == ColumnType.DATE_AND_TIME || type == ColumnType.TIME;
            case DATE_OR_CLOCK -> type.hasDate() || type == ColumnType.TIME;
        };
        if (!fits) {
            throw new Problem(
                    user + " needs " + description + ", but was given a value whose type is " + type.label() + ".");
        }
        boolean oddWhole = this == WHOLE && !term.sqlType().matches("INTEGER|BIGINT");
        return this == TEXT ? term.asText() : oddWhole ? term.cast("BIGINT") : term;
    }

    private String usualType() {
        return switch (this) {
            case ANY, TEXT -> "VARCHAR";
            case NUMBER, WHOLE -> "BIGINT";
            case TEST -> "BOOLEAN";
            case DATE, CLOCK, DATE_OR_CLOCK -> "TIMESTAMP";
        };
    }
}
