package wigeon.engine.source.layout;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** What each column of a table mostly holds, and whether it is {@code full}, with no blank cell. */
public record ColumnKinds(List<CellKind> kinds, List<Boolean> full) {
    static ColumnKinds of(List<TextRow> body, int width) {
        List<Integer> columns =
                IntStream.range(0, Math.min(width, TextRow.MOST_JUDGED)).boxed().toList();
        return new ColumnKinds(
                columns.stream()
                        .map(column ->
                                usual(body.stream().map(row -> row.kind(column)).toList()))
                        .toList(),
                columns.stream()
                        .map(column ->
                                body.stream().noneMatch(row -> row.cell(column).isEmpty()))
                        .toList());
    }

    private static CellKind usual(List<CellKind> cells) {
        int dates = Collections.frequency(cells, CellKind.DATE);
        int numbers = Collections.frequency(cells, CellKind.NUMBER);
        int words = Collections.frequency(cells, CellKind.WORDS);
        CellKind value = dates > numbers ? CellKind.DATE : numbers > 0 ? CellKind.NUMBER : CellKind.NOTHING;
        return words > dates + numbers ? CellKind.WORDS : value;
    }

    public CellKind kind(int column) {
        return column >= 0 && column < kinds.size() ? kinds.get(column) : CellKind.NOTHING;
    }

    /** The columns of numbers or dates. */
    public IntStream typed() {
        return IntStream.range(0, kinds.size()).filter(column -> kind(column).isValue());
    }

    /** How many of the row's numbers and dates stand in columns of their kind. */
    public long fits(TextRow row) {
        return typed().filter(column -> row.kind(column) == kind(column)).count();
    }

    /** The columns of numbers or dates in which the row has something else. */
    public List<Integer> misses(TextRow row) {
        return typed().filter(column -> clashes(row.kind(column), column))
                .boxed()
                .toList();
    }

    boolean clashes(CellKind cell, int column) {
        return cell != kind(column) && cell != CellKind.NOTHING && kind(column) != CellKind.NOTHING;
    }

    /** Whether cells clash with their columns, and from the first of them on all would fit one column to a side. */
    public boolean isShifted(TextRow row) {
        List<CellKind> cells =
                IntStream.range(0, kinds.size()).mapToObj(row::kind).toList();
        int[] clashing = IntStream.range(0, cells.size())
                .filter(at -> clashes(cells.get(at), at))
                .toArray();
        long gaps = IntStream.range(0, cells.size())
                .filter(at -> full.get(at) && row.cell(at).isEmpty())
                .count();
        return clashing.length > 0
                && clashing.length + gaps > 1
                && IntStream.of(-1, 1)
                        .anyMatch(shift -> IntStream.range(clashing[0], cells.size())
                                .allMatch(
                                        at -> cells.get(at) == CellKind.NOTHING || cells.get(at) == kind(at + shift)));
    }
}
