package wigeon.engine.render.r;

import java.util.function.Predicate;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.render.script.Inexpressible;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.values.MomentSpelling;
import wigeon.engine.words.Words;

/**
 * R holds a time as seconds from 1970 in a floating-point number, which has room for microseconds only near that year.
 * It would round anything finer, making different times equal and the end of a day the start of the next.
 */
final class FineTimes {
    private static final String FIRST_YEAR = "1850";
    private static final String LAST_YEAR = "2099";

    private FineTimes() {}

    /** Many files declare nanoseconds and hold none, so the rows are asked, unless they are on a server. */
    static void refuse(ScanNode data, Column column, Predicate<Relation> hasRows) {
        boolean nanoseconds = column.dataType().equals(DataType.NANOSECOND_DATE_AND_TIME)
                || column.dataType().equals(DataType.NANOSECOND_TIME);
        boolean here = data.dataset().remote().isEmpty();
        Expression time = new Reference(column);
        if (nanoseconds && (!here || hasRows.test(new FilterNode(data, isFinerThanMicroseconds(time))))) {
            throw refusal(column, "times finer than a microsecond");
        }
        if (here
                && column.type() == ColumnType.DATE_AND_TIME
                && mayHaveFractions(data.dataset(), column)
                && hasRows.test(new FilterNode(data, isDistantFraction(time)))) {
            throw refusal(column, "fractions of a second before " + FIRST_YEAR + " or after " + LAST_YEAR);
        }
    }

    private static Expression isFinerThanMicroseconds(Expression time) {
        return Operation.NOT.of(Operation.OR.of(
                Operation.IS_MISSING.of(time),
                Operation.EQUAL.of(time, time.as(DataType.of(time.kind())).as(time.type()))));
    }

    private static Expression isDistantFraction(Expression time) {
        return Operation.AND.of(
                Operation.OR.of(
                        Comparisons.of(Operation.LESS, time, Literal.of(FIRST_YEAR)),
                        Comparisons.of(Operation.MORE, time, Literal.of(LAST_YEAR))),
                Operation.CONTAINS.of(time.asText(), Literal.of(".")));
    }

    /** This spares most text files a pass over their rows. */
    private static boolean mayHaveFractions(Dataset dataset, Column column) {
        return dataset.columns().stream()
                .filter(each -> each.column().name().equals(column.name()))
                .noneMatch(each -> each.typing().spelling() instanceof MomentSpelling written
                        && written.patterns().stream().noneMatch(pattern -> pattern.contains("%f")));
    }

    private static Inexpressible refusal(Column column, String what) {
        return new Inexpressible(Words.quoted(column.name()) + " has " + what
                + ", which R cannot hold. Hide it or change its type to Text in the Columns tab, or use Python.");
    }
}
