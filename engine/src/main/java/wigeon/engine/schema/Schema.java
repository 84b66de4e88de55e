package wigeon.engine.schema;

import java.util.List;
import java.util.Optional;

/** The columns of a table, in order. As in DuckDB, names are unique ignoring case. */
public record Schema(List<Column> columns) {
    public Schema {
        columns = List.copyOf(columns);
    }

    public static Schema of(Column... columns) {
        return new Schema(List.of(columns));
    }

    public Optional<Column> find(String name) {
        return columns.stream()
                .filter(column -> column.name().equalsIgnoreCase(name))
                .findFirst();
    }

    public List<String> names() {
        return columns.stream().map(Column::name).toList();
    }

    public int size() {
        return columns.size();
    }

    /** The wanted name, numbered if a column already has it. */
    public String unusedName(String wanted) {
        String name = wanted;
        for (int n = 2; find(name).isPresent(); n++) {
            name = wanted + "_" + n;
        }
        return name;
    }
}
