package wigeon.engine.reference;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cast;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** What an expression gives for one row, worked out in plain Java from the words of {@link Operation}. */
public record Evaluator(Function<Column, @Nullable Object> row) implements Expression.Visitor<@Nullable Object> {
    private static final MathContext AS_WRITTEN = new MathContext(15);
    private static final Set<Operation> SEEING_MISSING = EnumSet.of(
            Operation.AND,
            Operation.OR,
            Operation.NOT,
            Operation.IS_MISSING,
            Operation.FIRST_FILLED,
            Operation.LEAST,
            Operation.GREATEST,
            Operation.CONCATENATE,
            Operation.JOIN_TEXT);

    @Override
    public @Nullable Object reference(Reference reference) {
        return row.apply(reference.column());
    }

    @Override
    public @Nullable Object literal(Literal literal) {
        return Values.parse(literal.value(), literal.type());
    }

    @Override
    public @Nullable Object choice(Case choice) {
        return choice.branches().stream()
                .filter(branch -> Boolean.TRUE.equals(branch.test().accept(this)))
                .map(Case.Branch::value)
                .findFirst()
                .orElse(choice.otherwise())
                .accept(this);
    }

    @Override
    public @Nullable Object cast(Cast cast) {
        Object value = cast.value().accept(this);
        DataType from = cast.value().type();
        if (value == null) {
            return null;
        }
        if (value instanceof Boolean yes && cast.kind().isNumber()) {
            value = Values.exact(yes ? 1 : 0);
        }
        return switch (cast.kind()) {
            case TEXT -> Values.text(from.equals(DataType.SINGLE_FLOATING) ? written(value, from) : value, from.zone());
            case WHOLE_NUMBER, DECIMAL_NUMBER ->
                cast.type().isFloating() ? (Object) ((Number) value).doubleValue() : written(value, from);
            case DATE -> clock(value, from).toLocalDate();
            case TIME -> clock(value, from).toLocalTime();
            case DATE_AND_TIME -> cast.type().isInstant() ? value : clock(value, from);
            case YES_NO, OTHER -> value;
        };
    }

    @Override
    public Object aggregate(Aggregate aggregate) {
        throw new IllegalArgumentException("One row has no aggregates");
    }

    @Override
    public Object window(Window window) {
        throw new IllegalArgumentException("One row has no windows");
    }

    @Override
    public @Nullable Object call(Call call) {
        List<@Nullable Object> values = call.arguments().stream()
                .<@Nullable Object>map(argument -> argument.accept(this))
                .toList();
        if (values.contains(null) && !SEEING_MISSING.contains(call.operation())) {
            return null;
        }
        Object result = new Arguments(call, values).result();
        if (result instanceof Double number) {
            return number.isNaN() ? null : number + 0.0;
        }
        if (result instanceof Number number && call.kind().isNumber()) {
            return call.type().isFloating()
                    ? (Object) number.doubleValue()
                    : new BigDecimal(number.toString()).stripTrailingZeros();
        }
        return result;
    }

    private static BigDecimal written(Object number, DataType type) {
        if (number instanceof Double floating) {
            return (type.equals(DataType.FLOATING)
                            ? new BigDecimal(floating, AS_WRITTEN)
                            : new BigDecimal(Float.toString(floating.floatValue())))
                    .stripTrailingZeros();
        }
        return (BigDecimal) number;
    }

    private static LocalDateTime clock(Object value, DataType type) {
        LocalDateTime time = value instanceof Instant moment
                ? LocalDateTime.ofInstant(moment, ZoneId.of(type.zone()))
                : value instanceof LocalDate day
                        ? day.atStartOfDay()
                        : value instanceof LocalTime alone ? alone.atDate(LocalDate.EPOCH) : (LocalDateTime) value;
        return time.truncatedTo(ChronoUnit.MICROS);
    }

    private record Arguments(Call call, List<@Nullable Object> values) {
        @Nullable
        Object result() {
            return switch (call.operation()) {
                case AND -> values.contains(false) ? Boolean.FALSE : values.contains(null) ? null : Boolean.TRUE;
                case OR -> values.contains(true) ? Boolean.TRUE : values.contains(null) ? null : Boolean.FALSE;
                case NOT -> !values.contains(true);
                case IS_MISSING -> values.contains(null);
                case FIRST_FILLED -> filled().findFirst().orElse(null);
                case LEAST -> filled().min(this::compare).orElse(null);
                case GREATEST -> filled().max(this::compare).orElse(null);
                case FAIL -> throw new Problem(text(0));

                case EQUAL -> compare(values.get(0), values.get(1)) == 0;
                case LESS -> compare(values.get(0), values.get(1)) < 0;
                case AT_MOST -> compare(values.get(0), values.get(1)) <= 0;
                case MORE -> compare(values.get(0), values.get(1)) > 0;
                case AT_LEAST -> compare(values.get(0), values.get(1)) >= 0;
                case ONE_OF -> values.lastIndexOf(values.get(0)) > 0;

                case ADD -> arithmetic(BigDecimal::add, Double::sum);
                case SUBTRACT -> arithmetic(BigDecimal::subtract, (one, other) -> one - other);
                case MULTIPLY -> arithmetic(BigDecimal::multiply, (one, other) -> one * other);
                case DIVIDE -> real(1) == 0 ? null : real(0) / real(1);
                case REMAINDER ->
                    real(1) == 0
                            ? null
                            : arithmetic(
                                    (one, other) ->
                                            one.subtract(other.multiply(one.divide(other, 0, RoundingMode.FLOOR))),
                                    (one, other) -> other.isInfinite()
                                            ? Double.NaN
                                            : one % other + (one % other * other < 0 ? other : 0));
                case NEGATE -> call.type().isFloating() ? (Object) (0 - real(0)) : exact(0).negate();
                case ABSOLUTE -> call.type().isFloating() ? (Object) Math.abs(real(0)) : exact(0).abs();
                case ROUND -> rounded(whole(1), RoundingMode.HALF_UP);
                case ROUND_UP -> rounded(whole(1), RoundingMode.UP);
                case ROUND_DOWN -> rounded(whole(1), RoundingMode.DOWN);
                case FLOOR -> rounded(0, RoundingMode.FLOOR);
                case CEILING -> rounded(0, RoundingMode.CEILING);
                case FINITE -> values.get(0) instanceof Number && !Double.isFinite(real(0)) ? null : values.get(0);
                case RANDOM -> throw new AssertionError("No step is random");
                case POWER ->
                    finite(
                            real(0) == 1
                                    ? 1
                                    : real(0) == -1 && Double.isInfinite(real(1)) ? 1 : Math.pow(real(0), real(1)));
                case SQUARE_ROOT -> Math.sqrt(real(0));
                case EXP -> finite(Math.exp(real(0)));
                case LN -> real(0) > 0 ? Math.log(real(0)) : null;
                case LOG10 -> real(0) > 0 ? Math.log10(real(0)) : null;

                case CONCATENATE -> filled().map(String::valueOf).collect(Collectors.joining());
                case JOIN_TEXT ->
                    filled().skip(1)
                            .map(String::valueOf)
                            .reduce((one, next) -> one + text(0) + next)
                            .orElse(null);
                case LENGTH -> letters(text(0));
                case UPPER -> text(0).toUpperCase(Locale.ROOT);
                case LOWER -> text(0).toLowerCase(Locale.ROOT);
                case CAPITALISE ->
                    Pattern.compile(text(1))
                            .matcher(text(0))
                            .replaceAll(word -> word.group().substring(0, 1).toUpperCase(Locale.ROOT)
                                    + word.group().substring(1).toLowerCase(Locale.ROOT));
                case TRIM -> text(0).replaceAll("^ +| +\\z", "");
                case WITHOUT_ACCENTS ->
                    Normalizer.normalize(
                            Normalizer.normalize(text(0), Normalizer.Form.NFD).replaceAll("[\\u0300-\\u036f]", ""),
                            Normalizer.Form.NFC);
                case LEFT -> whole(1) < 0 ? null : slice(0, whole(1));
                case RIGHT -> whole(1) < 0 ? null : slice(Math.max(0, letters(text(0)) - whole(1)), whole(1));
                case MIDDLE -> whole(1) < 1 || whole(2) < 0 ? null : slice(whole(1) - 1, whole(2));
                case REPLACE -> text(1).isEmpty() ? text(0) : text(0).replace(text(1), text(2));
                case REPLACE_ONE -> whole(3) < 1 ? null : replaceOne();
                case REPLACE_MATCHES -> text(0).replaceAll(text(1), text(2).replace('\\', '$'));
                case MATCHES -> text(0).matches(text(1));
                case EXTRACT_MATCH ->
                    Pattern.compile(text(1))
                            .matcher(text(0))
                            .results()
                            .findFirst()
                            .map(match -> match.group(whole(2)))
                            .orElse(null);
                case RECODE ->
                    IntStream.range(0, values.size() / 2)
                            .filter(pair -> text(1 + 2 * pair).equals(text(0)))
                            .mapToObj(pair -> text(2 + 2 * pair))
                            .findFirst()
                            .orElse(text(0));
                case FIELD -> throw new IllegalArgumentException("The reference has no records");
                case JSON_FIELD ->
                    json().map(record -> record.get(text(1)))
                            .filter(field -> !field.isNull())
                            .map(field -> field.isTextual() ? field.asText() : field.toString())
                            .orElse(null);
                case IS_JSON_RECORD -> json().isPresent();
                case SPLIT_PART -> splitPart();
                case POSITION -> position(Pattern.quote(text(1)));
                case WILDCARD_POSITION ->
                    position(Pattern.compile("(?s)~([*?~])|.")
                            .matcher(text(1))
                            .results()
                            .map(mark -> Map.of("*", ".*", "?", ".")
                                    .getOrDefault(
                                            mark.group(),
                                            Pattern.quote(Objects.requireNonNullElse(mark.group(1), mark.group()))))
                            .collect(Collectors.joining()));
                case CONTAINS -> text(0).contains(text(1));
                case STARTS_WITH -> text(0).startsWith(text(1));
                case ENDS_WITH -> text(0).endsWith(text(1));
                case FIXED_POINT ->
                    Double.isFinite(real(0))
                            ? exact(0).setScale(whole(1), RoundingMode.HALF_UP).toPlainString()
                            : null;
                case GROUP_DIGITS -> String.format(Locale.US, "%,d", new BigInteger(text(0)));
                case FORMAT_TIME ->
                    DateTimeFormatter.ofPattern(
                                    Map.of("%B", "MMMM", "%a", "EEE", "%H:%M:%S", "HH:mm:ss", "%-d/%m/%Y", "d/MM/uuuu")
                                            .get(text(1)),
                                    Locale.US)
                            .format(time());

                case READ_WHOLE, READ_NUMBER, READ_DATE, READ_DATE_AND_TIME, READ_TIME ->
                    Values.parse(text(0), call.type());

                case YEAR -> time().getYear();
                case QUARTER -> time().get(IsoFields.QUARTER_OF_YEAR);
                case MONTH -> time().getMonthValue();
                case ISO_WEEK -> time().get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
                case DAY -> time().getDayOfMonth();
                case DAY_OF_YEAR -> time().getDayOfYear();
                case ISO_WEEKDAY -> time().getDayOfWeek().getValue();
                case HOUR -> time().getHour();
                case MINUTE -> time().getMinute();
                case SECOND -> time().getSecond();
                case START_OF -> startOf(time(), text(1));
                case MAKE_DATE ->
                    whole(1) < 1
                                    || whole(1) > 12
                                    || !YearMonth.of(whole(0), whole(1)).isValidDay(whole(2))
                            ? null
                            : LocalDate.of(whole(0), whole(1), whole(2));
                case MAKE_TIME -> LocalTime.ofSecondOfDay(whole(0));
                case ADD_DAYS -> likeResult(time().plusDays(whole(1)));
                case ADD_MONTHS -> likeResult(time().plusMonths(whole(1)));
                case ADD_ELAPSED ->
                    values.get(0) instanceof Instant moment
                            ? moment.truncatedTo(ChronoUnit.MICROS).plus(whole(1), ChronoUnit.MICROS)
                            : time().plus(whole(1), ChronoUnit.MICROS);
                case DAYS_BETWEEN ->
                    ChronoUnit.DAYS.between(
                            clock(values.get(1), call.argument(1).type()).toLocalDate(), time().toLocalDate());
                case ELAPSED -> {
                    Duration span = values.get(0) instanceof Instant end
                            ? Duration.between((Instant) values.get(1), end)
                            : Duration.between(
                                    clock(values.get(1), call.argument(1).type()), time());
                    yield span.dividedBy(ChronoUnit.MICROS.getDuration());
                }
            };
        }

        private Stream<Object> filled() {
            return values.stream().filter(Objects::nonNull);
        }

        private int compare(Object one, Object other) {
            List<String> order = call.argument(0).type().order();
            return order.isEmpty() ? Values.compare(one, other) : order.indexOf(one) - order.indexOf(other);
        }

        private String text(int index) {
            return (String) values.get(index);
        }

        private double real(int index) {
            return ((Number) values.get(index)).doubleValue();
        }

        private BigDecimal exact(int index) {
            return written(values.get(index), call.argument(index).type());
        }

        private int whole(int index) {
            return exact(index).intValueExact();
        }

        private LocalDateTime time() {
            return clock(values.get(0), call.argument(0).type());
        }

        private Object arithmetic(BinaryOperator<BigDecimal> exactly, BinaryOperator<Double> floating) {
            return call.type().isFloating() ? floating.apply(real(0), real(1)) : exactly.apply(exact(0), exact(1));
        }

        private Object rounded(int places, RoundingMode mode) {
            return Double.isFinite(real(0)) ? exact(0).setScale(places, mode) : values.get(0);
        }

        private static @Nullable Double finite(double number) {
            return Double.isFinite(number) ? number : null;
        }

        private static int letters(String text) {
            return text.codePointCount(0, text.length());
        }

        private String slice(int skipped, int count) {
            return text(0).codePoints()
                    .skip(skipped)
                    .limit(count)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining());
        }

        private @Nullable Integer position(String pattern) {
            Matcher found = Pattern.compile(pattern, Pattern.DOTALL).matcher(text(0));
            return found.find() ? 1 + letters(text(0).substring(0, found.start())) : null;
        }

        private String replaceOne() {
            return Pattern.compile(Pattern.quote(text(1)))
                    .matcher(text(0))
                    .results()
                    .filter(found -> !text(1).isEmpty())
                    .skip(whole(3) - 1L)
                    .findFirst()
                    .map(found -> text(0).substring(0, found.start()) + text(2) + text(0).substring(found.end()))
                    .orElse(text(0));
        }

        private @Nullable String splitPart() {
            List<String> parts = text(1).isEmpty() && !text(0).isEmpty()
                    ? text(0).codePoints().mapToObj(Character::toString).toList()
                    : List.of(text(0).split(Pattern.quote(text(1)), -1));
            int index = whole(2) < 0 ? parts.size() + whole(2) : whole(2) - 1;
            return index >= 0 && index < parts.size() ? parts.get(index) : null;
        }

        private Optional<JsonNode> json() {
            try {
                return Optional.of(new JsonMapper().readTree(text(0))).filter(JsonNode::isObject);
            } catch (JsonProcessingException invalid) {
                return Optional.empty();
            }
        }

        private Object likeResult(LocalDateTime time) {
            if (call.type().isInstant()) {
                return time.atZone(ZoneId.of(call.type().zone()))
                        .withLaterOffsetAtOverlap()
                        .toInstant();
            }
            return call.kind() == ColumnType.DATE ? time.toLocalDate() : time;
        }
    }

    /** The start of the year, quarter, month, week, day or hour. */
    public static LocalDateTime startOf(LocalDateTime time, String period) {
        LocalDateTime day = time.truncatedTo(ChronoUnit.DAYS);
        return switch (period) {
            case "year" -> day.withDayOfYear(1);
            case "quarter" -> day.with(IsoFields.DAY_OF_QUARTER, 1);
            case "month" -> day.withDayOfMonth(1);
            case "week" -> day.with(DayOfWeek.MONDAY);
            case "day" -> day;
            default -> time.truncatedTo(ChronoUnit.HOURS);
        };
    }
}
