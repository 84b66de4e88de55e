package wigeon.engine.format.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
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

    /** Takes in the fields of the same records further down the file. {@code columns} learns the column here of each of theirs. */
    void merge(RecordField later, IntSupplier nextColumn, int[] columns) {
        columns[later.column] = column;
        later.inner.forEach((name, theirs) -> inner.computeIfAbsent(
                        name, first -> new RecordField(theirs.path, nextColumn.getAsInt()))
                .merge(theirs, nextColumn, columns));
    }

    /** The most fields that any field below this one has inside it. */
    int widestInside() {
        return inner.values().stream()
                .mapToInt(field -> Math.max(field.inner.size(), field.widestInside()))
                .max()
                .orElse(0);
    }

    /** The fields that become columns: those with values of their own, and those with nothing inside them. */
    Stream<RecordField> columns(Set<Integer> filled) {
        return Stream.concat(
                filled.contains(column) || (inner.isEmpty() && !path.isEmpty()) ? Stream.of(this) : Stream.empty(),
                inner.values().stream().flatMap(field -> field.columns(filled)));
    }
}
