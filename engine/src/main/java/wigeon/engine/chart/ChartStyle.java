package wigeon.engine.chart;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The user's own order and colours. Each names categories by their labels; those that it does not name follow in their
 * usual order, or keep their usual colours.
 *
 * @param colours like {@code #0072b2}; a measure that no column splits goes by its column's name
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record ChartStyle(
        List<String> order,
        List<String> seriesOrder,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> colours) {
    private static final Pattern COLOUR = Pattern.compile("#\\p{XDigit}{6}");
    public static final ChartStyle AUTOMATIC = new ChartStyle(List.of(), List.of(), Map.of());

    public ChartStyle {
        order = List.copyOf(order);
        seriesOrder = List.copyOf(seriesOrder);
        colours = Collections.unmodifiableMap(new TreeMap<>(colours));
        if (!colours.values().stream().allMatch(COLOUR.asMatchPredicate())) {
            throw new IllegalArgumentException("a colour is written like #0072b2");
        }
    }

    public ChartStyle withOrder(List<String> labels) {
        return new ChartStyle(labels, seriesOrder, colours);
    }

    public ChartStyle withSeriesOrder(List<String> labels) {
        return new ChartStyle(order, labels, colours);
    }

    public ChartStyle withColour(String label, String colour) {
        Map<String, String> changed = new HashMap<>(colours);
        changed.put(label, colour);
        return new ChartStyle(order, seriesOrder, changed);
    }

    public ChartStyle withoutColours(List<String> labels) {
        Map<String, String> changed = new HashMap<>(colours);
        labels.forEach(changed::remove);
        return new ChartStyle(order, seriesOrder, changed);
    }

    ChartStyle renamed(String from, String to) {
        String colour = colours.get(from);
        return colour == null ? this : withColour(to, colour);
    }
}
