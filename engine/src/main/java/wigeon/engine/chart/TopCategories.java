package wigeon.engine.chart;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** The categories that get a place of their own, in the order that they are shown, and those that share "Other". */
final class TopCategories {
    private static final List<String> CALENDAR_NAMES = Stream.of(TextStyle.FULL, TextStyle.SHORT)
            .flatMap(style -> Stream.concat(
                    Arrays.stream(Month.values()).map(month -> month.getDisplayName(style, Locale.US)),
                    Arrays.stream(DayOfWeek.values()).map(day -> day.getDisplayName(style, Locale.US))))
            .toList();

    private final Field field;
    private final Scale.Numbers numbers;
    private final List<CategoryCounts.Count> shown;
    private final boolean anyMissing;
    private final long folded;
    private final boolean ranked;

    /**
     * @param counts the first categories and the largest, in the order of their first rows
     * @param total how many categories there are, not counting missing
     */
    TopCategories(
            Field field,
            Scale.Numbers numbers,
            List<CategoryCounts.Count> counts,
            long total,
            int most,
            boolean sorted,
            boolean asBars) {
        this.field = field;
        this.numbers = numbers;
        List<CategoryCounts.Count> known =
                counts.stream().filter(count -> count.value() != null).toList();
        anyMissing = known.size() < counts.size();
        boolean together = IntStream.range(0, known.size())
                .allMatch(index -> known.get(index).first()
                        > (index == 0 ? 0 : known.get(index - 1).last()));
        boolean inOwnOrder = isSorted(known, byValue(false)) || isSorted(known, byValue(true));
        boolean keepsOrder = field.isOrdered() ? sorted && together : together || (sorted && asBars);
        ranked = sorted && together && !inOwnOrder;

        // "Other" for a single category would hide its name and save no room.
        long kept = total <= most + 1L ? total : most;
        folded = total - kept;
        Comparator<CategoryCounts.Count> byWeight = Comparator.comparingLong(CategoryCounts.Count::weight);
        Comparator<CategoryCounts.Count> byPlace = Comparator.comparingLong(CategoryCounts.Count::first);
        Comparator<CategoryCounts.Count> order = byValue(true);
        if (keepsOrder && (sorted || folded == 0)) {
            order = byPlace;
        } else if (known.stream().allMatch(count -> CALENDAR_NAMES.contains(count.value()))) {
            boolean full = known.stream().anyMatch(count -> text(count).length() > 3);
            order = Comparator.comparingInt(
                    count -> full ? CALENDAR_NAMES.indexOf(text(count)) : CALENDAR_NAMES.lastIndexOf(text(count)));
        } else if (asBars && !field.isOrdered()) {
            order = Comparator.comparingDouble((CategoryCounts.Count count) -> -count.height())
                    .thenComparing(order);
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

    /** Without "Other", the key of its rows is missing. */
    Grouping grouping(boolean withOther) {
        List<Category> categories = new ArrayList<>();
        shown.forEach(count -> categories.add(Category.of(label(count))));
        Optional<String> note = Optional.empty();
        String surplus = Words.number(folded) + " more values of " + field.name() + ".";
        if (folded > 0 && withOther) {
            categories.add(new Category("Other (" + Words.number(folded) + ")", Category.Kind.OTHER));
            note = Optional.of("“Other” holds the rows of " + surplus);
        } else if (folded > 0) {
            note = Optional.of("Not shown: " + surplus);
        }
        String key =
                "CASE WHEN %1$s IS NULL THEN %2$s ELSE coalesce(list_position(%3$s, CAST(%1$s AS VARCHAR)) - 1, %4$s) END"
                        .formatted(
                                field.value(),
                                categories.size(),
                                Sql.texts(
                                        shown.stream().map(TopCategories::text).toList()),
                                withOther ? shown.size() : "NULL");
        if (anyMissing) {
            categories.add(Category.MISSING);
        }
        return new Grouping(key, new Scale.Categories(categories), categories.size(), note);
    }

    private String label(CategoryCounts.Count count) {
        String text = text(count);
        return switch (field.column().type()) {
            case YES_NO -> text.equals("true") ? "Yes" : "No";
            case WHOLE_NUMBER, DECIMAL_NUMBER -> numbers.exactly(new BigDecimal(text));
            case DATE, TIME, DATE_AND_TIME -> field.times(grain()).describe(count.number());
            case TEXT, OTHER -> text.isEmpty() ? "(empty)" : text;
        };
    }

    private TimeStep grain() {
        return Stream.of(TimeStep.DAY, TimeStep.MINUTE, TimeStep.SECOND)
                .filter(step -> shown.stream().allMatch(count -> count.number() % step.milliseconds() == 0))
                .findFirst()
                .orElse(TimeStep.MILLISECOND);
    }

    private Comparator<CategoryCounts.Count> byValue(boolean ignoringCase) {
        if (field.isOrdered()) {
            return Comparator.comparingDouble(CategoryCounts.Count::number).thenComparing(TopCategories::text);
        }
        return Comparator.comparing(
                TopCategories::text, ignoringCase ? String.CASE_INSENSITIVE_ORDER : Comparator.naturalOrder());
    }

    private static <T> boolean isSorted(List<T> items, Comparator<T> order) {
        return items.stream().sorted(order).toList().equals(items);
    }

    private static String text(CategoryCounts.Count count) {
        return Objects.requireNonNull(count.value());
    }
}
