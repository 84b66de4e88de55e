package wigeon.engine.step.condition;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literals;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.words.Words;

/**
 * Compares a column with typed values or with another column.
 *
 * @param values as typed, or in DuckDB's text form; in a list of choices, null stands for missing
 * @param otherColumn if set, it takes the place of the one value, or of the first of two
 * @param matchCase whether capitals count when looking for a piece of text
 * @param upperColumn if set, it takes the place of the second of two values
 */
public record Comparison(
        String column,
        Operator operator,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<@Nullable String> values,
        @Nullable String otherColumn,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean matchCase,
        @Nullable String upperColumn)
        implements Condition {
    public static final Comparison BLANK = of("", Operator.IS);

    private static final int MOST_VALUES_NAMED = 5;
    private static final Pattern DATE_OR_TIME = Pattern.compile("\\d{4}[-/]\\d.*|\\d{1,2}:\\d.*");

    public Comparison {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(operator, "operator");
        values = Collections.unmodifiableList(new ArrayList<>(values));
    }

    public Comparison(
            String column,
            Operator operator,
            List<@Nullable String> values,
            @Nullable String otherColumn,
            boolean matchCase) {
        this(column, operator, values, otherColumn, matchCase, null);
    }

    public static Comparison of(String column, Operator operator, @Nullable String... values) {
        return new Comparison(column, operator, Arrays.asList(values), null, false);
    }

    public static Comparison ofColumns(String column, Operator operator, String otherColumn) {
        return new Comparison(column, operator, List.of(), otherColumn, false);
    }

    /** The typed value at that place; empty while there is none. */
    public String value(int index) {
        return index < values.size() ? Objects.requireNonNullElse(values.get(index), "") : "";
    }

    /** The column that takes the place of the value at that place, if one does. */
    public @Nullable String columnAt(int index) {
        return index == 0 ? otherColumn : upperColumn;
    }

    @Override
    public Expression test(Input input) {
        return new ComparisonReader(this, input).test();
    }

    @Override
    public String sentence() {
        String start = Phrases.column(column) + " "
                + operator.label(DATE_OR_TIME.matcher(value(0)).matches());
        return switch (operator.takes()) {
            case NOTHING -> start;
            case ONE -> start + " " + typed(0);
            case TWO -> start + " " + typed(0) + " and " + typed(1);
            case LIST ->
                start + " "
                        + (values.size() > MOST_VALUES_NAMED
                                ? Words.count(values.size(), "value")
                                : values.stream().map(Comparison::shown).collect(Collectors.joining(", ")));
        };
    }

    private String typed(int index) {
        return Objects.requireNonNullElse(columnAt(index), value(index).isEmpty() ? "…" : shown(value(index)));
    }

    private static String shown(@Nullable String value) {
        if (value == null) {
            return "missing";
        }
        return Literals.isNumber(value) || DATE_OR_TIME.matcher(value).matches() ? value : Words.quoted(value);
    }

    @Override
    public Stream<String> columns() {
        return Stream.of(column, otherColumn, upperColumn).filter(Objects::nonNull);
    }

    @Override
    public Comparison renamed(Rename rename) {
        return new Comparison(
                rename.apply(column),
                operator,
                values,
                otherColumn == null ? null : rename.apply(otherColumn),
                matchCase,
                upperColumn == null ? null : rename.apply(upperColumn));
    }
}
