package wigeon.engine.render.sql.server;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cast;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.Relation;
import wigeon.engine.remote.server.MetNaN;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.render.sql.ComparisonOperators;
import wigeon.engine.render.sql.ExpressionSql;
import wigeon.engine.render.sql.Fragment;
import wigeon.engine.render.sql.SqlDialect;
import wigeon.engine.render.sql.SqlRows;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/**
 * What the SQL of servers has in common. It works from lists of what is known to give this computer's answers, so a
 * node, operation or type that is new is {@link Unsupported} until it is added here.
 */
abstract sealed class ServerDialect implements SqlDialect permits PostgresDialect, TrinoDialect {
    /** Trino refuses a query of over a million characters. */
    static final int LONGEST_SQL = 900_000;

    private static final Pattern ISO_TIME =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)? ?(\\d\\d:\\d\\d(:\\d\\d(\\.\\d{1,6})?)?)?(\\+00)?");
    /** PostgreSQL reads an offset with the opposite sign, and a name such as CET as having no summer time. */
    private static final Pattern NAMED_ZONE = Pattern.compile("UTC|[A-Za-z]+/[\\w/+-]+");

    private final ServerKind kind;
    private final Map<String, String> types;

    /** {@code types} has the server's names for DuckDB's types, other than decimals. */
    ServerDialect(ServerKind kind, Map<String, String> types) {
        this.kind = kind;
        this.types = types;
    }

    final String name() {
        return kind.label();
    }

    /** The operations that are one template, in which $1 and so on stand for the arguments. */
    abstract Optional<String> template(Operation operation);

    /** Likewise for figures, of the value $1 and the fraction $2, each call being followed by the window $3. */
    abstract Optional<String> template(AggregateFunction function, DataType value, boolean inWindow);

    abstract Optional<String> template(Piece piece);

    /** The template for one of {@code strftime}'s codes, such as "%B", of the time stamp $1. */
    abstract Optional<String> timeCode(String code);

    /** Whether a product of decimals with so many digits and places in all keeps every place. */
    abstract boolean multipliesExactly(int digits, int places);

    /** A column as the last SELECT gives it. */
    abstract String sent(Column column);

    /** The small pieces of SQL from which others are built. */
    enum Piece {
        WITHOUT_NAN,
        NOT_NAN,
        /** The value, unless it is NaN: then the query fails with {@link MetNaN#SIGN}. */
        STOP_AT_NAN,
        IS_FINITE_DATE,
        /** The function that rounds towards zero. */
        TRUNCATE,
        FLOATING_REMAINDER,
        /** Of a list of values. */
        LEAST_FILLED,
        GREATEST_FILLED,
        /** An array of the text without capitals and accents, and then the text, which compares by characters' codes. */
        DICTIONARY_KEY,
        DECIMAL_AS_TEXT,
        CLOCK_AS_TEXT,
        /** Of a moment and a zone, and back. */
        ON_CLOCKS,
        OFF_CLOCKS,
        UTC_MOMENT,
        TIME_OF_DAY_ELAPSED
    }

    final Unsupported lacks(String what) {
        return new Unsupported(name() + " cannot give the same answer for " + what);
    }

    /** "ROUND_UP" as “round up”. */
    final Unsupported lacks(Enum<?> what) {
        return lacks(Words.quoted(what.name().toLowerCase(Locale.ROOT).replace('_', ' ')));
    }

    final Fragment fill(String template, Fragment... arguments) {
        Fragment filled = Fragment.fill(template, List.of(arguments));
        if (filled.sql().length() > LONGEST_SQL) {
            throw new Unsupported("its SQL would be too long for " + name());
        }
        return filled;
    }

    final Fragment fill(Piece piece, Fragment... arguments) {
        return fill(
                template(piece)
                        .orElseThrow(
                                () -> lacks(piece == Piece.DICTIONARY_KEY ? "the order of text" : "this calculation")),
                arguments);
    }

    final String type(DataType type) {
        if (type.isDecimal() || type.equals(DataType.HUGE_WHOLE)) {
            return "decimal(" + (type.wholeDigits() + type.places()) + ", " + type.places() + ")";
        }
        return Optional.ofNullable(types.get(type.sqlName())).orElseThrow(() -> lacks("values of this type"));
    }

    final Fragment as(Fragment value, DataType type) {
        return Fragment.closed("CAST(" + value.sql() + " AS " + type(type) + ")");
    }

    @Override
    public final Optional<SqlRows> node(Relation node, boolean ordered, Inputs inputs) {
        return new ServerNodes(this, ordered, inputs).write(node);
    }

    @Override
    public final Fragment expression(Expression expression, ExpressionSql sql) {
        if (expression instanceof Reference reference) {
            return sql.reference(reference);
        }
        // Values of other types can only be carried along.
        expression.children().stream()
                .filter(part -> !(part instanceof Literal) && !onlyAsksIfMissing(expression))
                .forEach(part -> type(part.type()));
        if (expression instanceof Literal literal) {
            return beside(literal);
        }
        if (expression instanceof Case choice) {
            return sql.choice(choice);
        }
        if (expression instanceof Cast cast) {
            return cast(
                    cast.type().isFloating() ? sql.raw(cast.value()) : sql.value(cast.value()),
                    cast.value().type(),
                    cast.type());
        }
        if (expression instanceof Call call) {
            return new ServerOperations(call, sql, this).written();
        }
        if (expression instanceof Aggregate figure) {
            return new ServerAggregates(figure, sql, this).written("");
        }
        if (expression instanceof Window window) {
            return new ServerAggregates(window.figure(), sql, this).over(window);
        }
        throw lacks("this calculation");
    }

    private static boolean onlyAsksIfMissing(Expression expression) {
        return (expression instanceof Call call && call.operation() == Operation.IS_MISSING)
                || (expression instanceof Aggregate figure && figure.function() == AggregateFunction.COUNT);
    }

    @Override
    public final Fragment beside(Literal literal) {
        String value = literal.value();
        DataType type = literal.type();
        if (value == null) {
            return type.equals(DataType.NONE) ? Fragment.closed("NULL") : as(Fragment.closed("NULL"), type);
        }
        boolean temporal = type.kind().hasDate() || type.kind() == ColumnType.TIME;
        if (value.indexOf(0) >= 0 || (temporal && !ISO_TIME.matcher(value).matches())) {
            throw lacks("one of its values");
        }
        if (type.isInstant()) {
            return fill(Piece.UTC_MOMENT, beside(new Literal(value.replace("+00", ""), DataType.DATE_AND_TIME)));
        }
        String spelled = Literal.number(literal)
                .map(number -> type.isFloating() ? number.toString() : number.toPlainString())
                .orElse(type.isFloating() ? value.replaceFirst("(?i)inf(inity)?", "Infinity") : value);
        return as(Fragment.closed(Sql.text(spelled)), type);
    }

    private Fragment cast(Fragment value, DataType from, DataType to) {
        if (type(from).equals(type(to))) {
            return value;
        }
        if (from.isInstant()) {
            return cast(fill(Piece.ON_CLOCKS, value, zone(from)), DataType.DATE_AND_TIME, to);
        }
        if (to.isInstant()) {
            Fragment clock = cast(value, from, DataType.DATE_AND_TIME);
            return to.zone().equals(Column.UTC)
                    ? fill(Piece.UTC_MOMENT, clock)
                    : fill(Piece.OFF_CLOCKS, clock, zone(to));
        }
        if (from.kind() == ColumnType.TEXT || (to.kind() == ColumnType.TEXT && from.isFloating())) {
            throw lacks("this change of type");
        }
        if (to.kind() == ColumnType.TEXT && from.places() > 0) {
            return fill(Piece.DECIMAL_AS_TEXT, as(value, from));
        }
        if (to.kind() == ColumnType.TEXT
                && (from.kind() == ColumnType.TIME || from.kind() == ColumnType.DATE_AND_TIME)) {
            return fill(Piece.CLOCK_AS_TEXT, as(value, from));
        }
        if (to.kind() == ColumnType.TEXT && from.kind().isNumber()) {
            // A whole number may be stored with zeros after its point.
            return as(as(value, from), to);
        }
        if (from.isFloating() && to.kind().isNumber() && !to.isFloating() && !to.fitsWhole()) {
            throw lacks("this change of type");
        }
        return as(
                from.kind() == ColumnType.YES_NO && to.kind().isNumber() ? as(value, DataType.SMALL_WHOLE) : value, to);
    }

    private Fragment zone(DataType moment) {
        if (!NAMED_ZONE.matcher(moment.zone()).matches()) {
            throw lacks("the time zone " + moment.zone());
        }
        return Fragment.closed(Sql.text(moment.zone()));
    }

    /** A column stays bare beside a constant, so that indexes and partitions are used. */
    @Override
    public final Fragment test(Call call, ExpressionSql sql) {
        if (call.operation() == Operation.AND || call.operation() == Operation.OR) {
            return ComparisonOperators.joined(call, sql::test, " ");
        }
        Optional<String> sign = ServerOperations.sign(call.operation());
        if (sign.isPresent()
                && call.argument(0) instanceof Reference column
                && sql.mayBeNaN(column)
                && call.argument(1) instanceof Literal constant) {
            Fragment test = sql.raw(column).infix(sign.get(), Fragment.Binding.COMPARISON, beside(constant));
            return new Fragment(
                    test.sql() + " AND " + fill(Piece.NOT_NAN, sql.raw(column)).sql(), Fragment.Binding.AND);
        }
        return sql.value(call);
    }

    @Override
    public final Fragment withoutNaN(Fragment number) {
        return fill(Piece.WITHOUT_NAN, number);
    }

    @Override
    public final Fragment textKey(Fragment text, List<String> names) {
        return names.isEmpty()
                ? fill(Piece.DICTIONARY_KEY, text)
                : fill("nullif(array_position($2, $1), 0)", text, array(names));
    }

    /** The text whose {@link #textKey} this is. */
    final Fragment textOf(Fragment key, List<String> names) {
        return names.isEmpty() ? fill("($1)[2]", key) : fill("($2)[$1]", key, array(names));
    }

    private Fragment array(List<String> texts) {
        return Fragment.closed("ARRAY["
                + Fragment.list(
                        texts.stream().map(Literal::of).map(this::beside).toList()) + "]");
    }

    @Override
    public final List<String> dictionaryOrder(Fragment text) {
        return List.of(textKey(text, List.of()).sql());
    }

    @Override
    public final boolean hasShorthands() {
        return false;
    }
}
