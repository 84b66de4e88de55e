package wigeon.engine.convert.forecast;

import java.util.List;
import java.util.Objects;
import wigeon.engine.convert.SplitKey;
import wigeon.engine.schema.DatePart;
import wigeon.engine.words.Words;

/**
 * Something worth splitting by.
 *
 * @param exact whether {@code values} is sure to be all there are
 * @param filtered whether the steps filter on it
 */
public record Suggestion(List<SplitKey> keys, long values, boolean exact, boolean filtered) {
    public Suggestion {
        keys = List.copyOf(keys);
    }

    /** "CheckoutYear", or "year and month of pickup". */
    public String label() {
        List<String> parts = keys.stream()
                .map(SplitKey::part)
                .filter(Objects::nonNull)
                .map(DatePart::label)
                .toList();
        return parts.isEmpty()
                ? SplitKey.labels(keys)
                : Words.list(parts) + " of " + keys.get(0).column();
    }

    /** "18 values, you filter on it". */
    public String reason() {
        return (exact ? "" : "about ") + Words.count(values, "value") + (filtered ? ", you filter on it" : "");
    }
}
