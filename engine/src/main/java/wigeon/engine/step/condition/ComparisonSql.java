package wigeon.engine.step.condition;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.render.sql.WideComparisons;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Literals;
import wigeon.engine.sql.Sql;
import wigeon.engine.sql.Term;
import wigeon.engine.sql.Terms;
import wigeon.engine.sql.TimeSpan;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/** Compiles a comparison. The column stays bare wherever it can, so that DuckDB skips folders and row groups. */
final class ComparisonSql {
    private static final int LONGEST_PLAIN_LIST = 4;

    private final Comparison comparison;
    private final Input input;
    private final Column column;
    private final Term subject;

    ComparisonSql(Comparison comparison, Input input) {
        this.comparison = comparison;
        this.input = input;
        column = input.column(comparison.column());
        boolean asText = column.type() == ColumnType.TEXT || column.type() == ColumnType.OTHER;
        subject = asText ? Term.of(column).asText() : Term.of(column);
    }

    String sql() {
        Operator operator = comparison.operator();
        if (!operator.fits(column.type())) {
            throw new Problem("“" + operator.label(false) + "” does not work on " + Words.quoted(column.name())
                    + ", whose type is " + column.type().label()
                    + ". Choose another comparison, or change the column's type.");
        }
        int most = operator.takes() == Operator.Takes.ONE ? 1 : 2;
        if (operator.takes() != Operator.Takes.LIST && comparison.values().size() > most) {
            throw new Problem("“" + operator.label(false) + "” cannot take "
                    + comparison.values().size() + " values. For a list, use “is one of” or several conditions.");
        }
        return switch (operator) {
            case IS -> compared("=");
            case IS_NOT -> not(compared("="));
            case MORE_THAN -> compared(">") + Terms.andNotNaN(subject);
            case AT_LEAST -> compared(">=") + Terms.andNotNaN(subject);
            case LESS_THAN -> compared("<");
            case AT_MOST -> compared("<=");
            case BETWEEN -> between();
            case ONE_OF -> oneOf();
            case NONE_OF -> not(oneOf());
            case CONTAINS -> search("contains");
            case DOES_NOT_CONTAIN -> not(search("contains"));
            case STARTS_WITH -> search("starts_with");
            case ENDS_WITH -> search("ends_with");
            case MISSING -> Sql.name(column.name()) + " IS NULL";
            case NOT_MISSING -> Sql.name(column.name()) + " IS NOT NULL";
        };
    }

    /** NOT would drop the rows where the test is NULL. */
    private static String not(String test) {
        return "(" + test + ") IS NOT TRUE";
    }

    private String typed(int index) {
        Unfinished.unless(!comparison.value(index).isEmpty(), "Enter a value to compare with.");
        return comparison.value(index);
    }

    private String compared(String sign) {
        if (comparison.otherColumn() != null) {
            Term other = Term.of(input.column(comparison.otherColumn()));
            List<Term> pair = Terms.alike(List.of(Term.of(column), other));
            if (column.type().hasDate() && other.type() != column.type()) {
                pair = Stream.of(subject, other)
                        .map(term -> term.local().cast("DATE"))
                        .toList();
            }
            return WideComparisons.value(pair.get(0).sql(), sign, pair.get(1).sql())
                    + (sign.startsWith("<") ? Terms.andNotNaN(other) : "");
        }
        return sign.equals("=")
                ? equalTo(typed(0))
                : withFolders(
                        bound(sign, typed(0)),
                        sign.startsWith(">") ? typed(0) : null,
                        sign.startsWith("<") ? typed(0) : null);
    }

    private String equalTo(String value) {
        if (column.type().hasDate() && isEndless(value)) {
            return subject.sql() + " = " + Sql.value(value, column);
        }
        if (!column.type().hasDate()) {
            return subject.sql() + " = " + exactly(value).bare();
        }
        boolean single = isSingle(span(value));
        return withFolders(
                single
                        ? subject.sql() + " = " + exactly(value).sql()
                        : bound(">=", value) + " AND " + bound("<=", value),
                value,
                value);
    }

    /** PostgreSQL's exports use these for "no end". */
    private static boolean isEndless(String date) {
        return date.equals("infinity") || date.equals("-infinity");
    }

    /** Whether only one value of the column lies in the span. */
    private boolean isSingle(TimeSpan span) {
        return span.isMoment()
                || (column.type() == ColumnType.DATE && span.start().plusDays(1).equals(span.end()));
    }

    private Term exactly(String value) {
        Term constant = Literals.of(value, subject);
        boolean fraction = column.type() == ColumnType.WHOLE_NUMBER && constant.type() != ColumnType.WHOLE_NUMBER;
        if (fraction || (column.type() == ColumnType.DATE && constant.type() != ColumnType.DATE)) {
            throw new Problem(Words.quoted(column.name()) + " can never be " + value + ": its type is "
                    + column.type().label() + ".");
        }
        return constant;
    }

    /** A day, month or year counts as a whole: 10:00 on the 31st is on or before the 31st. */
    private String bound(String sign, String value) {
        boolean toTheEnd = sign.equals(">") || sign.equals("<=");
        if (column.type().hasDate() && toTheEnd && !span(value).isMoment()) {
            return subject.sql()
                    + (sign.equals(">") ? " >= " : " < ")
                    + Literals.moment(span(value).end(), subject).sql();
        }
        return subject.sql() + " " + sign + " " + Literals.of(value, subject).bare();
    }

    private String between() {
        String low = typed(0);
        String high = typed(1);
        String test = bound(">=", low) + " AND " + bound("<=", high);
        if (backwards(low, high)) {
            throw new Problem(
                    "Nothing is between " + low + " and " + high + ". Put the smaller or earlier value first.");
        }
        return withFolders(test, low, high);
    }

    private boolean backwards(String low, String high) {
        if (column.type().hasDate()) {
            int order = span(low).start().compareTo(span(high).end());
            return span(high).isMoment() ? order > 0 : order >= 0;
        }
        if (column.type() == ColumnType.TIME) {
            return Literals.time(low).isAfter(Literals.time(high));
        }
        return Literals.isNumber(low)
                && Literals.isNumber(high)
                && Literals.decimal(low).compareTo(Literals.decimal(high)) > 0;
    }

    private String oneOf() {
        Unfinished.unless(!comparison.values().isEmpty(), "Choose at least one value.");
        List<String> values =
                comparison.values().stream().filter(Objects::nonNull).toList();
        List<String> tests = new ArrayList<>();
        if (column.type().hasDate() && values.stream().anyMatch(value -> isEndless(value) || !isSingle(span(value)))) {
            values.forEach(value -> tests.add(equalTo(value)));
        } else if (!values.isEmpty()) {
            String list = Terms.list(values.stream().map(this::exactly).toList());
            // DuckDB turns a long IN into a join, which is free to shuffle the rows.
            tests.add(
                    values.size() <= LONGEST_PLAIN_LIST
                            ? subject.sql() + " IN (" + list + ")"
                            : "list_contains([" + list + "], " + subject.sql() + ")");
        }
        if (values.size() < comparison.values().size()) {
            tests.add(subject.sql() + " IS NULL");
        }
        return tests.size() == 1 ? tests.get(0) : "(" + String.join(" OR ", tests) + ")";
    }

    private String search(String function) {
        String other = comparison.otherColumn();
        Term wanted = other == null
                ? Term.text(typed(0))
                : Term.of(input.column(other)).asText();
        return comparison.matchCase()
                ? function + "(" + subject.sql() + ", " + wanted.sql() + ")"
                : function + "(lower(" + subject.sql() + "), lower(" + wanted.sql() + "))";
    }

    private TimeSpan span(String value) {
        return TimeSpan.parse(value, ZoneId.of(column.isInstant() ? column.zone() : Column.UTC));
    }

    private String withFolders(String test, @Nullable String from, @Nullable String to) {
        if (!column.type().hasDate()) {
            return test;
        }
        List<String> tests = new ArrayList<>(List.of(test));
        ZonedDateTime last = null;
        if (to != null) {
            last = span(to).isMoment() ? span(to).end() : span(to).end().minusNanos(1);
        }
        tests.addAll(FolderHints.implied(
                input, column, from == null ? null : span(from).start(), last));
        return String.join(" AND ", tests);
    }
}
