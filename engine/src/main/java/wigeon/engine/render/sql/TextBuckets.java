package wigeon.engine.render.sql;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;

/**
 * A long list of constant texts, dealt into buckets by their hashes so that a row searches only one. DuckDB searches a
 * CASE, a list or a MAP from end to end, a cast to an enum is slower yet, and a join loses the order of the rows.
 */
final class TextBuckets {
    /** Up to this many, it is quicker to try each in turn. */
    static final int MOST_UNHASHED = 100;

    private final int digits;
    private final Map<Integer, List<Integer>> places;

    TextBuckets(List<Expression> keys) {
        digits = Integer.toHexString(keys.size()).length() - 1;
        places = IntStream.range(0, keys.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        place -> bucket(Literal.text(keys.get(place)).orElseThrow())));
    }

    /** Of {@code values}, one for each key, the list of those whose keys are in the bucket of {@code text}. */
    String near(Fragment text, List<Expression> values, ExpressionSql sql) {
        return IntStream.range(0, 1 << (4 * digits))
                        .mapToObj(bucket -> Fragment.list(places.getOrDefault(bucket, List.of()).stream()
                                .map(place -> sql.value(values.get(place)))
                                .toList()))
                        .collect(Collectors.joining("], [", "[[", "]]"))
                + "[CAST('0x' || left(md5(" + text.sql() + "), " + digits + ") AS INTEGER) + 1]";
    }

    /** The first hexadecimal digits of the text's MD5, which Java and DuckDB work out alike. */
    private int bucket(String text) {
        try {
            byte[] hash = MessageDigest.getInstance("MD5").digest(text.getBytes(StandardCharsets.UTF_8));
            return HexFormat.fromHexDigits(HexFormat.of().formatHex(hash), 0, digits);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
