package wigeon.engine.step.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Sql;
import wigeon.engine.sql.Term;

/**
 * One column that a step gives.
 *
 * @param copied the input's column, if this is that column with its values unchanged
 */
public record Output(String name, Term value, @Nullable Column copied) {
    public static Output of(Column column) {
        return copy(column, column.name());
    }

    public static Output copy(Column column, String name) {
        return new Output(name, Term.of(column), column);
    }

    public static Output computed(String name, Term value) {
        return new Output(name, value, null);
    }

    boolean isUntouched() {
        return copied != null && copied.name().equals(name);
    }

    public String sql() {
        return isUntouched() ? value.sql() : value.bare() + " AS " + Sql.name(name);
    }

    /** A SELECT list: on one line while that is short. */
    public static String list(List<Output> outputs) {
        List<String> items = outputs.stream().map(Output::sql).toList();
        boolean brief = items.stream().mapToInt(String::length).sum() < 70
                || outputs.stream().allMatch(Output::isUntouched);
        return String.join(brief ? ", " : ",\n    ", items);
    }

    /** For each output that is a plain copy, the input's name for it. */
    public static Map<String, String> copies(List<Output> outputs) {
        Map<String, String> copies = new HashMap<>();
        for (Output output : outputs) {
            if (output.copied != null) {
                copies.put(output.name, output.copied.name());
            }
        }
        return copies;
    }
}
