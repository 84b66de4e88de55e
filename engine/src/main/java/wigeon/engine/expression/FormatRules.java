package wigeon.engine.expression;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wigeon.engine.schema.ColumnFormat;

/** Which format a value takes from the columns that it is made of. Where in doubt it takes none. */
public final class FormatRules implements Expression.Visitor<Optional<ColumnFormat>> {
    private static final FormatRules RULES = new FormatRules();

    private FormatRules() {}

    public static Optional<ColumnFormat> of(Expression value) {
        return value.accept(RULES).filter(format -> format.fits(value.kind()));
    }

    /** The format for a column that holds any of these values: pounds beside euros have none. */
    public static Optional<ColumnFormat> shared(List<? extends Expression> values) {
        List<ColumnFormat> formats = new ArrayList<>();
        for (Expression value : values) {
            Optional<ColumnFormat> own = of(value);
            boolean missing = value instanceof Literal constant && constant.value() == null;
            // Shown as months, the days of a column without a format would be hidden.
            if (own.isEmpty() && !value.kind().isNumber() && !missing) {
                return Optional.empty();
            }
            own.ifPresent(formats::add);
        }
        return formats.stream().map(FormatRules::unit).distinct().count() > 1
                ? Optional.empty()
                : formats.stream().max(Comparator.comparingInt(FormatRules::decimals));
    }

    @Override
    public Optional<ColumnFormat> reference(Reference reference) {
        return Optional.ofNullable(reference.column().format());
    }

    @Override
    public Optional<ColumnFormat> literal(Literal literal) {
        return Optional.empty();
    }

    @Override
    public Optional<ColumnFormat> call(Call call) {
        return switch (call.operation()) {
            case ADD, SUBTRACT, FIRST_FILLED, LEAST, GREATEST -> shared(call.arguments());
            case NEGATE, ABSOLUTE, FINITE, REMAINDER, FLOOR, CEILING -> of(call.argument(0));
            case ROUND, ROUND_UP, ROUND_DOWN -> of(call.argument(0));
            case MULTIPLY -> {
                List<ColumnFormat> units = formats(call.arguments()).stream()
                        .filter(FormatRules::hasUnit)
                        .toList();
                yield units.size() == 1 ? Optional.of(units.get(0)) : Optional.empty();
            }
            case DIVIDE ->
                of(call.argument(1)).filter(FormatRules::hasUnit).isPresent()
                        ? Optional.empty()
                        : of(call.argument(0)).filter(FormatRules::hasUnit);
            case START_OF ->
                switch (Literal.text(call.argument(1)).orElse("")) {
                    case "year" -> Optional.of(ColumnFormat.YEAR);
                    case "quarter" -> Optional.of(ColumnFormat.QUARTER);
                    case "month" -> Optional.of(ColumnFormat.MONTH);
                    case "hour" -> Optional.empty();
                    default -> of(call.argument(0)).filter(FormatRules::showsDays);
                };
            case ADD_DAYS -> of(call.argument(0)).filter(FormatRules::showsDays);
            case ADD_MONTHS ->
                of(call.argument(0)).filter(format -> showsDays(format) || format.equals(ColumnFormat.MONTH));
            default -> Optional.empty();
        };
    }

    @Override
    public Optional<ColumnFormat> choice(Case choice) {
        return shared(Stream.concat(choice.branches().stream().map(Case.Branch::value), Stream.of(choice.otherwise()))
                .toList());
    }

    @Override
    public Optional<ColumnFormat> cast(Cast cast) {
        return of(cast.value());
    }

    @Override
    public Optional<ColumnFormat> aggregate(Aggregate aggregate) {
        return aggregate.function().keepsUnit() ? of(aggregate.arguments().get(0)) : Optional.empty();
    }

    @Override
    public Optional<ColumnFormat> window(Window window) {
        return of(window.figure());
    }

    private static List<ColumnFormat> formats(List<? extends Expression> values) {
        return values.stream().flatMap(value -> of(value).stream()).toList();
    }

    /** The format without what only concerns its digits. */
    private static ColumnFormat unit(ColumnFormat format) {
        return format instanceof ColumnFormat.Numeric number
                ? new ColumnFormat.Numeric(null, false, number.prefix(), number.suffix(), number.percent())
                : format;
    }

    /** Decimals that are left to the values count as the two of money. */
    private static int decimals(ColumnFormat format) {
        return format instanceof ColumnFormat.Numeric number ? Objects.requireNonNullElse(number.decimals(), 2) : 0;
    }

    private static boolean hasUnit(ColumnFormat format) {
        return format instanceof ColumnFormat.Numeric number && number.hasUnit();
    }

    private static boolean showsDays(ColumnFormat format) {
        return format instanceof ColumnFormat.Temporal date && date.showsDays();
    }
}
