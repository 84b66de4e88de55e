package wigeon.engine.chart.query;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.chart.Category;
import wigeon.engine.chart.KnownOrders;
import wigeon.engine.chart.Scale;
import wigeon.engine.chart.TimeStep;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.words.Words;

/** The categories that get a place of their own, in the order that they are shown, and those that share "Other". */
final class TopCategories {
    /** What becomes of the categories that get no place. */
    enum Surplus {
        FOLDED,
        HIDDEN,
        /** Hidden, since their rows hold averages or the like, from which no figure for them all can be made. */
        NOT_COMBINABLE
    }

    private final Field field;
    private final Scale.Numbers numbers;
    private final CategoryCounts.Tally tally;
    private final List<CategoryCounts.Count> shown;
    private final boolean ranked;
    private final boolean inKnownOrder;

    TopCategories(
            Field field, Scale.Numbers numbers, CategoryCounts.Tally tally, int most, boolean sorted, boolean bySize) {
        this.field = field;
        this.numbers = numbers;
        this.tally = tally;
        List<CategoryCounts.Count> known = tally.counts();
        Optional<Comparator<CategoryCounts.Count>> knownOrder = KnownOrders.of(
                        field.column(),
                        known.stream().map(CategoryCounts.Count::value).toList())
                .map(order -> Comparator.comparing(CategoryCounts.Count::value, order));
        boolean together = IntStream.range(0, known.size())
                .allMatch(index -> known.get(index).first()
                        > (index == 0 ? 0 : known.get(index - 1).last()));
        boolean inOwnOrder = Stream.concat(Stream.of(byValue(false), byValue(true)), knownOrder.stream())
                .anyMatch(order -> known.stream().sorted(order).toList().equals(known));
        ranked = sorted && together && !inOwnOrder;
        // "Other" for a single category would hide its name and save no room.
        long kept = tally.total() <= most + 1L ? tally.total() : most;
        boolean chosen = kept < tally.total();
        boolean arranged = field.isOrdered() ? sorted && together : together || (sorted && bySize);
        boolean typed = !field.column().order().isEmpty();
        inKnownOrder = knownOrder.isPresent() && !ranked && (inOwnOrder || !arranged || typed);

        Comparator<CategoryCounts.Count> byWeight = Comparator.comparingInt(CategoryCounts.Count::weight);
        Comparator<CategoryCounts.Count> byPlace = Comparator.comparingLong(CategoryCounts.Count::first);
        Comparator<CategoryCounts.Count> order = byValue(true);
        if (inKnownOrder) {
            order = knownOrder.orElseThrow();
        } else if (ranked || (arranged && !chosen)) {
            order = byPlace;
        } else if (bySize && (chosen || !field.isOrdered())) {
            order = Comparator.comparingDouble((CategoryCounts.Count count) -> -count.height())
                    .thenComparing(chosen ? byWeight : order);
        }
        shown = known.stream()
                .sorted(ranked ? byPlace : byWeight)
                .limit(kept)
                .sorted(order)
                .toList();
    }

    /** Whether a sort has put the categories in an order other than their own, as in a league table. */
    boolean ranked() {
        return ranked;
    }

    Grouping grouping(Surplus surplus) {
        List<Category> categories =
                shown.stream().map(count -> Category.of(label(count))).collect(Collectors.toCollection(ArrayList::new));
        long folded = tally.total() - shown.size();
        if (folded > 0 && surplus == Surplus.FOLDED) {
            categories.add(new Category("Other (" + Words.number(folded) + ")", Category.Kind.OTHER));
        }
        Expression key = key(surplus == Surplus.FOLDED ? shown.size() : Grouping.HIDDEN, categories.size());
        if (tally.anyMissing()) {
            categories.add(Category.MISSING);
        }
        return new Grouping(
                key,
                new Scale.Categories(categories),
                categories.size(),
                folded > 0 ? Optional.of(note(surplus, folded)) : Optional.empty(),
                inKnownOrder);
    }

    private Expression key(int ofSurplus, int ofMissing) {
        Expression value = field.category();
        List<Expression> tests = shown.stream()
                .<Expression>map(count -> Operation.EQUAL.of(value, new Literal(count.value(), value.type())))
                .toList();
        List<Expression> places = IntStream.concat(IntStream.range(0, shown.size()), IntStream.of(ofSurplus))
                .<Expression>mapToObj(Literal::of)
                .toList();
        return Case.when(
                Operation.IS_MISSING.of(value),
                Literal.of(ofMissing),
                tests.isEmpty() ? places.get(0) : Case.of(tests, places));
    }

    private String note(Surplus surplus, long folded) {
        String which = ranked ? "first " + shown.size() : shown.size() + " " + tally.largest();
        return "Of " + Words.number(tally.total()) + " values of " + field.name() + ", the " + which + " are shown"
                + switch (surplus) {
                    case FOLDED -> "; “Other” holds the rows of the other " + Words.number(folded) + ".";
                    case HIDDEN -> ".";
                    case NOT_COMBINABLE -> ". There is no “Other”, as figures such as averages cannot be combined.";
                };
    }

    private String label(CategoryCounts.Count count) {
        String text = count.value();
        return switch (field.column().type()) {
            case YES_NO -> text.equals("true") ? "Yes" : "No";
            case WHOLE_NUMBER, DECIMAL_NUMBER ->
                Literals.isNumber(text)
                        ? numbers.exactly(new BigDecimal(text))
                        : CellFormat.exact(field.column(), text);
            case DATE, TIME, DATE_AND_TIME -> field.times(grain(), false).describe(number(count));
            case TEXT, OTHER -> text.isEmpty() ? "(empty)" : text;
        };
    }

    private TimeStep grain() {
        return Stream.of(TimeStep.DAY, TimeStep.MINUTE, TimeStep.SECOND)
                .filter(step -> shown.stream().allMatch(count -> number(count) % step.milliseconds() == 0))
                .findFirst()
                .orElse(TimeStep.MILLISECOND);
    }

    private Comparator<CategoryCounts.Count> byValue(boolean ignoringCase) {
        if (field.isOrdered()) {
            return Comparator.comparingDouble(TopCategories::number).thenComparing(CategoryCounts.Count::value);
        }
        Comparator<String> dictionary = Comparator.comparing(text -> Normalizer.normalize(text, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT));
        return Comparator.comparing(CategoryCounts.Count::value, ignoringCase ? dictionary : Comparator.naturalOrder());
    }

    private static double number(CategoryCounts.Count count) {
        return Row.of(count.value()).number(0);
    }
}
