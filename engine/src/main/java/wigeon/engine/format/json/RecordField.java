package wigeon.engine.format.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A field of the records, with the fields that have been seen inside it. */
final class RecordField {
    final List<String> path;
    final int column;
    final Map<String, RecordField> inner = new LinkedHashMap<>();
    /** The last row in which it occurred. */
    long row = -1;

    RecordField(List<String> path, int column) {
        this.path = path;
        this.column = column;
    }

    String name() {
        return String.join(".", path);
    }

    /** The fields that become columns: those with values of their own, and those with nothing inside them. */
    Stream<RecordField> columns(Set<Integer> filled) {
        return Stream.concat(
                filled.contains(column) || (inner.isEmpty() && !path.isEmpty()) ? Stream.of(this) : Stream.empty(),
                inner.values().stream().flatMap(field -> field.columns(filled)));
    }
}
