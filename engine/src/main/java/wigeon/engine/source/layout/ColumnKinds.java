package wigeon.engine.source.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** What each column of a table mostly holds, and whether it is {@code full}, with hardly a blank cell. */
public record ColumnKinds(List<CellKind> kinds, List<Boolean> full) {
    static ColumnKinds of(List<TextRow> body, int width) {
        List<CellKind> kinds = new ArrayList<>();
        List<Boolean> full = new ArrayList<>();
        IntStream.range(0, Math.min(width, TextRow.MOST_JUDGED)).forEach(at -> {
            kinds.add(usual(body.stream().map(row -> row.kind(at)).toList()));
            full.add(Collections.frequency(TextRow.column(body, at), "") <= (body.size() + 7) / 10);
        });
        return new ColumnKinds(kinds, full);
    }

    private static CellKind usual(List<CellKind> cells) {
        int dates = Collections.frequency(cells, CellKind.DATE);
        int numbers = Collections.frequency(cells, CellKind.NUMBER);
        CellKind value = dates > numbers ? CellKind.DATE : numbers > 0 ? CellKind.NUMBER : CellKind.NOTHING;
        return Collections.frequency(cells, CellKind.WORDS) > dates + numbers ? CellKind.WORDS : value;
    }

    public CellKind kind(int column) {
        return column >= 0 && column < kinds.size() ? kinds.get(column) : CellKind.NOTHING;
    }

    /** The columns of numbers or dates. */
    public IntStream typed() {
        return IntStream.range(0, kinds.size()).filter(at -> kind(at).isValue());
    }

    /** How many of the row's numbers and dates stand in columns of their kind. */
    public long fits(TextRow row) {
        return typed().filter(at -> row.kind(at) == kind(at)).count();
    }

    /** The row's cells that stand in columns of numbers or dates and are something else. */
    List<String> misses(TextRow row) {
        return typed().filter(at -> clashes(row.kind(at), at))
                .mapToObj(row::cell)
                .toList();
    }

    public boolean isMissedBy(TextRow row) {
        return !misses(row).isEmpty();
    }

    /** Whether all cells fit but the first, which may be a label. */
    boolean isRegular(TextRow row) {
        return typed().noneMatch(at -> at > 0 && clashes(row.kind(at), at));
    }

    boolean differsFrom(ColumnKinds other) {
        return IntStream.range(0, kinds.size()).anyMatch(at -> clashes(other.kind(at), at));
    }

    public boolean clashes(CellKind cell, int column) {
        return cell != kind(column) && cell != CellKind.NOTHING && kind(column) != CellKind.NOTHING;
    }
}
