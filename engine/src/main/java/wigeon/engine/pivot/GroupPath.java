package wigeon.engine.pivot;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A group of a pivot table's rows or columns: its value of each field, from the outermost in. With none, the total.
 *
 * @param values as cells have them; null for missing
 */
public record GroupPath(@JsonValue List<@Nullable String> values) {
    public static final GroupPath TOTAL = of();

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public GroupPath {
        values = Collections.unmodifiableList(new ArrayList<>(values));
    }

    public static GroupPath of(@Nullable String... values) {
        return new GroupPath(Arrays.asList(values));
    }

    public int depth() {
        return values.size();
    }

    /** The group of that depth in which this one lies. */
    public GroupPath within(int depth) {
        return new GroupPath(values.subList(0, depth));
    }
}
