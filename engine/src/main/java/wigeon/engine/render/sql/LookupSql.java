package wigeon.engine.render.sql;

import wigeon.engine.expression.Call;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.DataType;

/** DuckDB finds a text in a list in less than half the time that it takes to try each branch of a CASE. */
final class LookupSql {
    private static final int MOST_TRIED_IN_TURN = 12;

    private LookupSql() {}

    /** Whether it only gives a number to each of many texts of one column. */
    static boolean suits(Case choice) {
        return choice.branches().size() > MOST_TRIED_IN_TURN
                && choice.type().equals(DataType.SMALL_WHOLE)
                && choice.branches().stream()
                        .allMatch(branch -> branch.test() instanceof Call test
                                && test.operation() == Operation.EQUAL
                                && test.argument(0) instanceof Reference column
                                && column.equals(subject(choice))
                                && Literal.text(test.argument(1)).isPresent()
                                && Literal.number(branch.value()).isPresent());
    }

    static Fragment of(Case choice, ExpressionSql sql) {
        String texts = Fragment.list(choice.branches().stream()
                .map(branch -> sql.raw(branch.test().children().get(1)))
                .toList());
        String numbers = Fragment.list(choice.branches().stream()
                .map(branch -> sql.raw(branch.value()))
                .toList());
        return Fragment.closed("coalesce([" + numbers + "][list_position([" + texts + "], "
                + sql.raw(subject(choice)).sql() + ")], "
                + sql.value(choice.otherwise()).sql() + ")");
    }

    private static Expression subject(Case choice) {
        return choice.branches().get(0).test().children().get(0);
    }
}
