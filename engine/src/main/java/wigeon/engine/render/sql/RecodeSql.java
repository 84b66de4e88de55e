package wigeon.engine.render.sql;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;

/** DuckDB's SQL for {@link Operation#RECODE}. */
final class RecodeSql {
    private RecodeSql() {}

    static Fragment of(Call call, List<Fragment> arguments, ExpressionSql sql) {
        Fragment text = arguments.get(0);
        int pairs = arguments.size() / 2;
        if (pairs <= TextBuckets.MOST_UNHASHED) {
            return Fragment.closed(IntStream.range(0, pairs)
                    .mapToObj(pair ->
                            "\n      WHEN " + arguments.get(1 + 2 * pair).sql() + " THEN "
                                    + arguments.get(2 + 2 * pair).sql())
                    .collect(Collectors.joining("", "CASE " + text.sql(), "\n      ELSE " + text.sql() + " END")));
        }
        List<Expression> from = IntStream.range(0, pairs)
                .mapToObj(pair -> call.argument(1 + 2 * pair))
                .toList();
        List<Expression> to = IntStream.range(0, pairs)
                .mapToObj(pair -> call.argument(2 + 2 * pair))
                .toList();
        TextBuckets buckets = new TextBuckets(from);
        return Fragment.closed("coalesce(" + buckets.near(text, to, sql) + "[list_position("
                + buckets.near(text, from, sql) + ", " + text.sql() + ")], " + text.sql() + ")");
    }
}
