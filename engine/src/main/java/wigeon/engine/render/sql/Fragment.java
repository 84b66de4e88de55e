package wigeon.engine.render.sql;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.schema.DataType;
import wigeon.engine.sql.Sql;

/** The SQL for an expression, and how tightly its outermost operator binds, which decides where brackets go. */
public record Fragment(String sql, Binding binding) {
    /** Loosest first. */
    public enum Binding {
        OR,
        AND,
        COMPARISON,
        SUM,
        PRODUCT,
        /** A call, a CASE or anything else that needs no brackets. */
        CLOSED,
        NAME,
        CONSTANT
    }

    private static final Pattern PLACEHOLDER = Pattern.compile("(?<=\\(|, )\\$(\\d+)(?=[,)]| AS )|\\$(\\d+)");
    private static final int LONGEST_REPEATED = 300;

    public static Fragment closed(String sql) {
        return new Fragment(sql, Binding.CLOSED);
    }

    public static Fragment call(String function, List<Fragment> arguments) {
        return closed(function + "(" + list(arguments) + ")");
    }

    public static String list(List<Fragment> items) {
        return items.stream().map(Fragment::sql).collect(Collectors.joining(", "));
    }

    /** Closed SQL in which $1 and so on stand for the arguments. */
    static Fragment template(String template, Fragment... arguments) {
        List<Integer> uses =
                PLACEHOLDER.matcher(template).results().map(Fragment::index).toList();
        boolean repeatsMuch = IntStream.range(0, arguments.length)
                .anyMatch(index ->
                        arguments[index].sql.length() > LONGEST_REPEATED && Collections.frequency(uses, index) > 1);
        if (!repeatsMuch) {
            return fill(template, List.of(arguments));
        }
        // Written out twice at each level, nested calls would double in length again and again.
        List<String> fields = new ArrayList<>();
        List<Fragment> named = new ArrayList<>();
        for (Fragment argument : arguments) {
            String field = Sql.text("value_" + named.size());
            named.add(argument.binding == Binding.CONSTANT ? argument : closed("given[" + field + "]"));
            fields.add(field + ": " + argument.sql);
        }
        return closed("list_transform([{" + String.join(", ", fields) + "}], lambda given: " + fill(template, named).sql
                + ")[1]");
    }

    /** Likewise, however often that repeats a long argument. */
    public static Fragment fill(String template, List<Fragment> arguments) {
        return closed(PLACEHOLDER.matcher(template).replaceAll(place -> {
            Fragment argument = arguments.get(index(place));
            return Matcher.quoteReplacement(place.group(1) == null ? argument.within(Binding.CLOSED) : argument.sql);
        }));
    }

    private static int index(MatchResult place) {
        return Integer.parseInt(place.group().substring(1)) - 1;
    }

    /** The SQL, in brackets unless it binds at least that tightly. */
    String within(Binding needed) {
        return binding.compareTo(needed) < 0 ? "(" + sql + ")" : sql;
    }

    public Fragment infix(String sign, Binding level, Fragment right) {
        Binding tighter = Binding.values()[level.ordinal() + 1];
        return new Fragment(
                within(level == Binding.COMPARISON ? tighter : level) + " " + sign + " " + right.within(tighter),
                level);
    }

    /** With a test such as "IS NULL" after it. */
    public Fragment is(String test) {
        return new Fragment(within(Binding.SUM) + " IS " + test, Binding.COMPARISON);
    }

    Fragment cast(DataType type) {
        return closed("CAST(" + sql + " AS " + type.sqlName() + ")");
    }

    /** Missing in place of zero. DuckDB writes the first argument of nullif out twice, where it is not seen. */
    Fragment unlessZero() {
        return template(binding == Binding.NAME ? "nullif($1, 0)" : "CASE WHEN $1 <> 0 THEN $1 END", this);
    }
}
