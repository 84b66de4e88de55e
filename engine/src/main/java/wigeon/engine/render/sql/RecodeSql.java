package wigeon.engine.render.sql;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;

/** DuckDB's SQL for {@link Operation#RECODE}. */
final class RecodeSql {
    /** A CASE tries each pair in turn on every row. Beyond this many, a cast to an enum finds the pair by hashing. */
    private static final int MOST_BRANCHES = 40;

    private RecodeSql() {}

    static Fragment of(Call call, List<Fragment> arguments) {
        String text = arguments.get(0).sql();
        List<Fragment> from = everyOther(arguments, 1);
        List<Fragment> to = everyOther(arguments, 2);
        // The values of an enum are plain constants, which cannot spell a NUL.
        boolean hasNul = call.arguments().stream()
                .anyMatch(value -> Literal.text(value).orElse("").indexOf(0) >= 0);
        if (from.size() <= MOST_BRANCHES || hasNul) {
            return Fragment.closed(IntStream.range(0, from.size())
                    .mapToObj(pair -> "\n      WHEN " + from.get(pair).sql() + " THEN "
                            + to.get(pair).sql())
                    .collect(Collectors.joining("", "CASE " + text, "\n      ELSE " + text + " END")));
        }
        return Fragment.closed("coalesce([" + Fragment.list(to) + "][enum_code(TRY_CAST(" + text + " AS ENUM("
                + Fragment.list(from) + "))) + 1], " + text + ")");
    }

    private static List<Fragment> everyOther(List<Fragment> arguments, int first) {
        return IntStream.iterate(first, place -> place < arguments.size(), place -> place + 2)
                .mapToObj(arguments::get)
                .toList();
    }
}
