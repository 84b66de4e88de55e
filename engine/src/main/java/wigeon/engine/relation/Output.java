package wigeon.engine.relation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.FormatRules;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.Schema;

/**
 * One column that a relation gives, and how it is worked out from the input.
 *
 * @param format only concerns how it is shown, so renderers ignore it
 */
public record Output(
        String name, Expression value, @Nullable ColumnFormat format) {
    /** In the format that the value takes from its columns. */
    public Output(String name, Expression value) {
        this(name, value, FormatRules.of(value).orElse(null));
    }

    public static Output of(Column column) {
        return copy(column, column.name());
    }

    public static Output copy(Column column, String name) {
        return new Output(name, new Reference(column));
    }

    /** Outputs whose names do not matter, as their cells are read by position. */
    public static List<Output> unnamed(List<? extends Expression> values) {
        return IntStream.range(0, values.size())
                .mapToObj(index -> new Output("value_" + index, values.get(index)))
                .toList();
    }

    /** Every column unchanged, in a list that the caller may alter. */
    public static List<Output> all(Schema schema) {
        return schema.columns().stream().map(Output::of).collect(Collectors.toCollection(ArrayList::new));
    }

    public Column column() {
        return new Column(name, value.type()).formatted(format);
    }

    /** The input's column, if this is that column with its values unchanged. */
    public Optional<Column> copied() {
        return value instanceof Reference reference ? Optional.of(reference.column()) : Optional.empty();
    }

    public boolean isUntouched() {
        return copied().filter(column -> column.name().equals(name)).isPresent();
    }

    static Schema schema(List<Output> outputs) {
        return new Schema(outputs.stream().map(Output::column).toList());
    }

    static Map<String, String> copies(List<Output> outputs) {
        Map<String, String> copies = new HashMap<>();
        outputs.forEach(output -> output.copied().ifPresent(column -> copies.put(output.name, column.name())));
        return copies;
    }
}
