package wigeon.engine.source;

import com.fasterxml.jackson.annotation.JsonValue;

/** The result of another table of the project. */
public record TableReference(@JsonValue String name) implements RowSource {
    public boolean isTo(String table) {
        return name.equalsIgnoreCase(table);
    }
}
