package wigeon.engine.source.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** What each column of a table mostly holds, and whether it is {@code full}, with hardly a blank cell. */
public record ColumnKinds(List<CellClass> kinds, List<Boolean> full) {
    static ColumnKinds of(List<TextRow> body, int width) {
        List<CellClass> kinds = new ArrayList<>();
        List<Boolean> full = new ArrayList<>();
        IntStream.range(0, Math.min(width, TextRow.MOST_JUDGED)).forEach(at -> {
            kinds.add(usual(body.stream().map(row -> row.kind(at)).toList()));
            full.add(Collections.frequency(TextRow.column(body, at), "") <= (body.size() + 7) / 10);
        });
        return new ColumnKinds(kinds, full);
    }

    private static CellClass usual(List<CellClass> cells) {
        int dates = Collections.frequency(cells, CellClass.DATE);
        int numbers = Collections.frequency(cells, CellClass.NUMBER);
        CellClass value = dates > numbers ? CellClass.DATE : numbers > 0 ? CellClass.NUMBER : CellClass.NOTHING;
        return Collections.frequency(cells, CellClass.WORDS) > dates + numbers ? CellClass.WORDS : value;
    }

    public CellClass kind(int column) {
        return column >= 0 && column < kinds.size() ? kinds.get(column) : CellClass.NOTHING;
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

    public boolean clashes(CellClass cell, int column) {
        return cell != kind(column) && cell != CellClass.NOTHING && kind(column) != CellClass.NOTHING;
    }
}
