package wigeon.engine.render.script;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/**
 * What writing expressions has in common in both languages. Decimals are floating-point numbers there, and are rounded
 * to their places wherever arithmetic ends, so that 0.1 + 0.2 equals 0.3.
 */
public abstract class Expressions implements Expression.Visitor<Code> {
    private static final Set<Operation> ARITHMETIC =
            EnumSet.of(Operation.ADD, Operation.SUBTRACT, Operation.MULTIPLY, Operation.DIVIDE, Operation.REMAINDER);
    private static final int MOST_PLACES = 15;

    public static final Map<Operation, String> SIGNS = Map.of(
            Operation.EQUAL, "==",
            Operation.LESS, "<",
            Operation.AT_MOST, "<=",
            Operation.MORE, ">",
            Operation.AT_LEAST, ">=");

    public final Facts facts = new Facts();

    protected abstract Code operation(Call call);

    /** A cast between types that the language has. */
    protected abstract Code converted(Cast cast);

    protected abstract ScriptFigures figures(Aggregate figure);

    protected abstract Code rounded(Code number, int places);

    protected abstract Code withoutNaN(Code number);

    /** An expression, from what may be a bare constant. */
    public abstract Code lifted(Code code);

    public final Code value(Expression expression) {
        Code raw = expression.accept(this);
        if (!(expression instanceof Call call && ARITHMETIC.contains(call.operation()))) {
            return raw;
        }
        boolean mayBeNaN = call.type().isFloating()
                && facts.hasInfinities()
                && (call.operation() == Operation.REMAINDER
                        || call.arguments().stream().noneMatch(Expressions::isPlainNumber));
        return mayBeNaN ? withoutNaN(raw) : inPlaces(raw, call.type().places());
    }

    /** For a place in further adding or multiplying, which is rounded in its turn. */
    public final Code term(Expression expression, Call within) {
        return within.type().isDecimal() ? expression.accept(this) : value(expression);
    }

    public final Code inPlaces(Code number, int places) {
        return places > 0 && places <= MOST_PLACES ? rounded(number, places) : number;
    }

    @Override
    public final Code call(Call call) {
        if (call.arguments().stream()
                .anyMatch(argument -> argument.kind() == ColumnType.OTHER && SIGNS.containsKey(call.operation()))) {
            throw new Inexpressible("It cannot compare values whose type is Other.");
        }
        Expression simpler = Rewriting.simpler(call);
        return simpler.equals(call) ? operation(call) : value(simpler);
    }

    @Override
    public final Code cast(Cast cast) {
        if (cast.value().type().equals(DataType.NONE)) {
            return literal(Literal.missing(cast.type()));
        }
        if (cast.value().kind() == ColumnType.OTHER || cast.kind() == ColumnType.OTHER) {
            throw new Inexpressible("It cannot change values whose type is Other.");
        }
        return converted(cast);
    }

    @Override
    public final Code aggregate(Aggregate aggregate) {
        return figures(aggregate).ofGroup();
    }

    @Override
    public final Code window(Window window) {
        Aggregate figure = window.figure();
        Expression filter = figure.filter();
        return figures(filter != null && window.frame() == Window.Frame.RANGE ? unfiltered(figure, filter) : figure)
                .over(window);
    }

    public static void requireSortable(DataType type) {
        if (type.kind() == ColumnType.OTHER) {
            throw new Inexpressible("It cannot sort values whose type is Other.");
        }
    }

    /** The tests that must all hold for this one to. */
    public static List<Expression> conjuncts(Expression test) {
        return callOf(Operation.AND, test).map(Call::arguments).orElse(List.of(test));
    }

    public final Code fill(String template, Code... arguments) {
        return Code.fill(template, index -> arguments[index], this::lifted);
    }

    /** See {@link Code#fill}. */
    public final Code fill(String template, List<? extends Expression> arguments) {
        return Code.fill(template, index -> value(arguments.get(index)), this::lifted);
    }

    /** Whether it is a finite constant other than zero. */
    public static boolean isPlainNumber(Expression value) {
        return Literal.number(value).filter(number -> number.signum() != 0).isPresent();
    }

    /** Whether it is a constant text with something in it. */
    public static boolean isPlainText(Expression value) {
        return Literal.text(value).filter(text -> !text.isEmpty()).isPresent();
    }

    /** Whether it is a constant whole number of modest size, and at least {@code least}. */
    public static boolean isAtLeast(Expression value, int least) {
        return Literal.number(value)
                .filter(number -> number.doubleValue() >= least && number.doubleValue() < 1e9)
                .isPresent();
    }

    public static boolean neverMissing(Expression test) {
        return test instanceof Call call
                && (call.operation() == Operation.IS_MISSING
                        || call.operation() == Operation.NOT
                        || ((call.operation() == Operation.AND || call.operation() == Operation.OR)
                                && call.arguments().stream().allMatch(Expressions::neverMissing)));
    }

    /** The call of an operation, if that is what the expression is. */
    public static Optional<Call> callOf(Operation operation, Expression value) {
        return value instanceof Call call && call.operation() == operation ? Optional.of(call) : Optional.empty();
    }

    /** For a branch that stops the work, its message. */
    public static Optional<Expression> failure(Case.Branch branch) {
        Expression value = branch.value() instanceof Cast cast ? cast.value() : branch.value();
        return callOf(Operation.FAIL, value).map(call -> call.argument(0));
    }

    /** The test for the rows that take a branch, and none before it. */
    public static Expression taking(Case choice, Case.Branch branch) {
        List<Expression> tests = Stream.concat(
                        choice.branches().stream()
                                .takeWhile(earlier -> !earlier.equals(branch))
                                .map(earlier -> Operation.NOT.of(earlier.test())),
                        Stream.of(branch.test()))
                .toList();
        return tests.size() == 1 ? branch.test() : Operation.AND.of(tests);
    }

    /** The window of a choice that is no more than a rank which is missing where its key is, as both languages' are. */
    public static Optional<Window> plainRank(Case choice) {
        return choice.branches().get(0).value() instanceof Window window
                        && window.figure().function() == AggregateFunction.RANK
                        && window.order().size() == 1
                        && choice.equals(Case.when(
                                Operation.NOT.of(Operation.IS_MISSING.of(
                                        new Reference(window.order().get(0).column()))),
                                window))
                ? Optional.of(window)
                : Optional.empty();
    }

    /** The same figure, of values that are missing on the rows which its filter leaves out. */
    private static Aggregate unfiltered(Aggregate figure, Expression filter) {
        return figure.arguments().isEmpty()
                ? AggregateFunction.COUNT.of(Case.when(filter, Literal.YES))
                : figure.function().of(Case.when(filter, figure.arguments().get(0)));
    }

    /** The digits of a number, as a floating-point one of its width stands for them. */
    public static String digits(Literal number) {
        BigDecimal value = Literal.number(number).orElseThrow().stripTrailingZeros();
        if (number.type().equals(DataType.SINGLE_FLOATING)) {
            return Double.toString(value.floatValue());
        }
        return Math.abs(value.scale()) > MOST_PLACES + 5 ? value.toString() : value.toPlainString();
    }

    /** A constant date or time as the clocks of its zone show it. A time of day is on 1 January 1970. */
    public static LocalDateTime clock(Literal moment) {
        String text = Objects.requireNonNull(moment.value()).replace(' ', 'T');
        try {
            if (moment.type().isInstant()) {
                return LocalDateTime.parse(text.replaceFirst("\\+00$", ""));
            }
            return moment.kind() == ColumnType.TIME
                    ? LocalTime.parse(text).atDate(LocalDate.EPOCH)
                    : text.contains("T")
                            ? LocalDateTime.parse(text)
                            : LocalDate.parse(text).atStartOfDay();
        } catch (DateTimeParseException beyond) {
            throw new Inexpressible("It has no such date or time as " + moment.value() + ".");
        }
    }
}
