package wigeon.engine.chart;

import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wigeon.engine.schema.Column;

/** English words that have an order of their own: months, weekdays, and the answers of surveys. */
public final class KnownOrders {
    private static final List<List<String>> CALENDAR = Stream.of(TextStyle.FULL, TextStyle.SHORT)
            .flatMap(style -> Stream.of(
                    Arrays.stream(Month.values())
                            .map(month -> lower(month.getDisplayName(style, Locale.US)))
                            .toList(),
                    Arrays.stream(DayOfWeek.values())
                            .map(day -> lower(day.getDisplayName(style, Locale.US)))
                            .toList()))
            .toList();
    private static final Map<String, Double> STRENGTHS =
            Map.of("strongly ", 1.0, "very ", 1.0, "", 0.5, "somewhat ", 0.3, "slightly ", 0.2);
    private static final Map<String, Double> ANSWERS = answers();
    private static final int FEWEST_ANSWERS = 3;

    private KnownOrders() {}

    /** The order of a column's values: that of its type, or one that all of them belong to. */
    public static Optional<Comparator<String>> of(Column column, List<String> values) {
        if (!column.order().isEmpty()) {
            return Optional.of(Comparator.comparingInt(column.order()::indexOf));
        }
        if (areAnswers(values)) {
            return Optional.of(Comparator.comparingDouble(KnownOrders::leaning));
        }
        return CALENDAR.stream()
                .filter(names -> !values.isEmpty() && values.stream().allMatch(value -> names.contains(lower(value))))
                .findFirst()
                .map(names -> Comparator.comparingInt(value -> names.indexOf(lower(value))));
    }

    /** Whether they lie on a scale such as that from "Strongly disagree" to "Strongly agree". */
    public static boolean areAnswers(List<String> values) {
        return values.size() >= FEWEST_ANSWERS && values.stream().allMatch(value -> ANSWERS.containsKey(lower(value)));
    }

    /** How far an answer is against or for, from -1 to 1. */
    public static double leaning(String answer) {
        return ANSWERS.getOrDefault(lower(answer), 0.0);
    }

    private static Map<String, Double> answers() {
        Map<String, Double> answers = new HashMap<>(Map.of("neither", 0.0, "neutral", 0.0, "undecided", 0.0));
        Map.of("agree", "disagree", "satisfied", "dissatisfied", "likely", "unlikely", "good", "poor")
                .forEach((yes, no) -> {
                    answers.put("neither " + yes + " nor " + no, 0.0);
                    STRENGTHS.forEach((word, strength) -> {
                        answers.put(word + yes, strength);
                        answers.put(word + no, -strength);
                    });
                });
        return Map.copyOf(answers);
    }

    private static String lower(String text) {
        return text.strip().toLowerCase(Locale.ROOT);
    }
}
