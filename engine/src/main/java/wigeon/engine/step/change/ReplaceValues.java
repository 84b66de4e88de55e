package wigeon.engine.step.change;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.spelling.ValueCount;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/**
 * Replaces whole values, each by the pair that names it exactly.
 *
 * @param seen the values that the user has seen; empty if they were not recorded
 */
public record ReplaceValues(
        List<Pair> pairs,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<String> seen)
        implements Change {
    /** In a column of more values than this, new ones are to be expected. */
    public static final int MOST_SEEN = 2000;

    private static final int PAIRS_NAMED = 3;

    /** Values are as cells have them; null is missing. */
    public record Pair(@Nullable String from, @Nullable String to) {}

    public ReplaceValues {
        pairs = List.copyOf(pairs);
        seen = List.copyOf(seen);
    }

    public static ReplaceValues of(Pair... pairs) {
        return new ReplaceValues(List.of(pairs), List.of());
    }

    public ReplaceValues plus(Pair pair) {
        return new ReplaceValues(Stream.concat(pairs.stream(), Stream.of(pair)).toList(), seen);
    }

    /** One list with the effect of this one, and then of more pairs on the values that it gives. */
    public ReplaceValues then(List<Pair> more) {
        Map<@Nullable String, @Nullable String> later = byValue(more);
        Map<@Nullable String, Pair> all = new LinkedHashMap<>();
        pairs.forEach(pair -> all.put(pair.from, new Pair(pair.from, later.getOrDefault(pair.to, pair.to))));
        more.forEach(pair -> all.putIfAbsent(pair.from, pair));
        return new ReplaceValues(
                all.values().stream()
                        .filter(pair -> !Objects.equals(pair.from, pair.to))
                        .toList(),
                seen);
    }

    /** The counts of a text column's values once they have been replaced. */
    public List<ValueCount> applyTo(List<ValueCount> values) {
        Map<@Nullable String, @Nullable String> replacing = byValue(pairs);
        Map<@Nullable String, Long> rows = new LinkedHashMap<>();
        values.forEach(each -> rows.merge(replacing.getOrDefault(each.value(), each.value()), each.rows(), Long::sum));
        return rows.entrySet().stream()
                .map(each -> new ValueCount(each.getKey(), each.getValue()))
                .toList();
    }

    private static Map<@Nullable String, @Nullable String> byValue(List<Pair> pairs) {
        Map<@Nullable String, @Nullable String> replacing = new HashMap<>();
        pairs.forEach(pair -> replacing.put(pair.from, pair.to));
        return replacing;
    }

    /** Records that the user has seen these values, which are all that the columns have. */
    public ReplaceValues having(List<ValueCount> values) {
        List<String> all = Stream.concat(
                        seen.stream(), values.stream().flatMap(each -> Stream.ofNullable(each.value())))
                .distinct()
                .sorted()
                .toList();
        return new ReplaceValues(pairs, all.size() > MOST_SEEN ? List.of() : all);
    }

    @Override
    public String title() {
        return "Replace values";
    }

    @Override
    public String sentence() {
        if (pairs.size() > PAIRS_NAMED) {
            return Words.count(pairs.size(), "value") + " become "
                    + Words.number(pairs.stream().map(Pair::to).distinct().count());
        }
        return Phrases.column(pairs.stream()
                .map(pair -> Phrases.value(pair.from) + " becomes " + Phrases.value(pair.to))
                .collect(Collectors.joining(", ")));
    }

    @Override
    public Expression value(Column column, Input input) {
        Unfinished.unless(!pairs.isEmpty(), "Choose a value to replace.");
        if (column.type() == ColumnType.OTHER) {
            throw new Problem(Words.quoted(column.name())
                    + " holds lists, records or bytes. Expand it, or change its type to Text first.");
        }
        Set<@Nullable String> listed = new HashSet<>();
        pairs.stream().filter(pair -> !listed.add(pair.from)).findFirst().ifPresent(twice -> {
            throw new Problem(Phrases.value(twice.from) + " is in the list twice. Remove one of the two.");
        });
        if (column.type() != ColumnType.TEXT) {
            return typed(column, input);
        }
        input.probe(new UnseenValues(input.rows(), column, this));
        return text(new Reference(column).asText());
    }

    private Expression text(Expression text) {
        List<Expression> recoding = new ArrayList<>(List.of(text));
        List<@Nullable String> emptied = new ArrayList<>();
        String forMissing = null;
        for (Pair pair : pairs) {
            if (pair.to == null) {
                emptied.add(pair.from);
            } else if (pair.from == null) {
                forMissing = pair.to;
            } else {
                recoding.addAll(List.of(Literal.of(pair.from), Literal.of(pair.to)));
            }
        }
        Expression value = recoding.size() == 1 ? text : Operation.RECODE.of(recoding);
        value = forMissing == null ? value : Operation.FIRST_FILLED.of(value, Literal.of(forMissing));
        return emptied.isEmpty() ? value : Case.when(Comparisons.oneOf(text, emptied), Literal.MISSING, value);
    }

    /** Codes are often replaced by words, and then the column becomes text. */
    private Expression typed(Column column, Input input) {
        Expression value = new Reference(column);
        Optional<String> word = pairs.stream()
                .flatMap(pair -> Stream.ofNullable(pair.to))
                .filter(to -> !Literals.fits(to, value.type()))
                .findFirst();
        word.ifPresent(
                text -> input.note(Words.quoted(column.name()) + " becomes text, to hold " + Words.quoted(text) + "."));
        Expression kept = word.isPresent() ? value.asText() : value;
        List<Expression> tests = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        for (Pair pair : pairs) {
            // Among several columns, a value may be meant for one of another type.
            if (pair.from == null || Literals.fits(pair.from, value.type())) {
                tests.add(Comparisons.oneOf(value, Collections.singletonList(pair.from)));
                values.add(pair.to == null ? Literal.MISSING : Literals.of(pair.to, kept.type()));
            }
        }
        values.add(kept);
        return tests.isEmpty() ? kept : Case.of(tests, values);
    }
}
