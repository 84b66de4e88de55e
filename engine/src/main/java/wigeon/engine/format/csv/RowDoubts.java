package wigeon.engine.format.csv;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import wigeon.engine.source.layout.CellClass;
import wigeon.engine.source.layout.ColumnKinds;
import wigeon.engine.source.layout.Tables;
import wigeon.engine.source.layout.TextRow;
import wigeon.engine.source.options.Quoting;

/**
 * Asks of a file's rows what only their columns can answer. A glance at a row's bytes comes first, and the close looks
 * are rationed, so that a file of irregular rows is read as quickly as any other.
 */
final class RowDoubts {
    private static final int LOOKS_FOR_TABLES = 300;
    private static final int LOOKS_FOR_SHIFTS = 5000;
    private static final int VAIN_LOOKS_PER_COLUMN = 100;
    private static final int FEW_ODD_CELLS = 10;
    private static final int SEVERAL_COLUMNS = -1;

    private record Shifts(long firstLine, LongAdder rows) {}

    /** By the column that was odd, in the order of their first lines. */
    private final Map<Integer, Shifts> shifts = new LinkedHashMap<>();

    private final Shape shape;
    private final ColumnKinds columns;
    private final int[] typed;
    private final boolean firstFull;
    private final boolean lastFull;
    private final long[] vainLooks;
    private long tableLooks;
    private long shiftLooks;
    private long gaps;
    private boolean afterGap;
    private boolean afterRegular = true;

    RowDoubts(Shape shape) {
        this.shape = shape;
        columns = shape.layout().columns();
        typed = columns.typed().toArray();
        vainLooks = new long[columns.full().size()];
        firstFull = columns.full().get(0);
        lastFull = columns.full().get(columns.full().size() - 1);
    }

    /** To be asked of every row in turn, while it is the reader's latest. */
    boolean startsTable(Fields row, RowReader reader) {
        if (row.isBlankFrom(0)) {
            gaps += afterGap ? 0 : 1;
            afterGap = true;
            return false;
        }
        boolean regular = row.count == shape.width() && !row.isBlankFrom(1) && !isWordy(row, true);
        boolean starts = shape.width() > 1
                && ((afterGap && !isPlainlyData(row)) || (afterRegular && !regular))
                && tableLooks++ < LOOKS_FOR_TABLES + row.line / 5000
                && startsTableAhead(reader);
        afterGap = false;
        afterRegular = regular;
        return starts;
    }

    private boolean startsTableAhead(RowReader reader) {
        List<TextRow> ahead = new FileHead(
                        TextFile.UTF_8, false, reader.bytesFromRow(), reader.endsAhead(), FileHead.Place.TOP)
                .rows(shape.dialect());
        return !ahead.isEmpty() && Tables.follows(shape.layout(), shape.headerLine(), ahead, afterGap, gaps > 1);
    }

    /** Numbers of four digits could be the years that head another table. */
    private boolean isPlainlyData(Fields row) {
        return typed.length > 0
                && row.count == shape.width()
                && !isWordy(row, false)
                && row.filled() > row.count / 2
                && IntStream.of(typed)
                        .anyMatch(
                                field -> !row.isBlank(field) && row.ends[field] - row.starts[field] != "2020".length());
    }

    /** A column that is often odd for no such reason, as years are with “c1999” among them, soon stops drawing looks. */
    void lookForShift(Fields row) {
        int odd = row.count < vainLooks.length || typed.length == 0 ? -1 : oddColumn(row);
        if (odd < 0 || shiftLooks++ >= LOOKS_FOR_SHIFTS + row.line / 100) {
            return;
        }
        int clashes = clashesMendedByShift(row);
        if (clashes == 0) {
            vainLooks[odd]++;
        } else {
            shifts.computeIfAbsent(clashes == 1 ? odd : SEVERAL_COLUMNS, first -> new Shifts(row.line, new LongAdder()))
                    .rows()
                    .increment();
        }
    }

    /** One odd cell is no sign of a shift in a column that is more often odd without one. */
    void countShifts(Tally tally) {
        shifts.forEach((column, found) -> {
            if (column == SEVERAL_COLUMNS
                    || vainLooks[column] <= Math.max(FEW_ODD_CELLS, found.rows().sum())) {
                tally.firstShiftedLine = tally.shiftedRows == 0 ? found.firstLine() : tally.firstShiftedLine;
                tally.shiftedRows += found.rows().sum();
            }
        });
    }

    /** A column still worth a look that holds words among values, or is blank at the edge of the row; or else -1. */
    private int oddColumn(Fields row) {
        long allowed = VAIN_LOOKS_PER_COLUMN + row.line / 10_000;
        for (int field : typed) {
            if (vainLooks[field] < allowed && hasWords(row, field)) {
                return field;
            }
        }
        int last = vainLooks.length - 1;
        if (firstFull && row.starts[0] == row.ends[0] && vainLooks[0] < allowed) {
            return 0;
        }
        return lastFull && row.starts[last] == row.ends[last] && vainLooks[last] < allowed ? last : -1;
    }

    /** How many cells clash with their columns, if from the first of them on all would fit one column to a side; or else 0. */
    private int clashesMendedByShift(Fields row) {
        List<CellClass> cells =
                IntStream.range(0, columns.kinds().size()).mapToObj(row::kind).toList();
        int[] clashing = IntStream.range(0, cells.size())
                .filter(at -> columns.clashes(cells.get(at), at))
                .toArray();
        long blanks = IntStream.range(0, cells.size())
                .filter(at -> columns.full().get(at) && row.isBlank(at))
                .count();
        boolean mended = clashing.length > 0
                && clashing.length + blanks > 1
                && IntStream.of(-1, 1)
                        .anyMatch(shift -> IntStream.range(clashing[0], cells.size())
                                .allMatch(at -> cells.get(at) == CellClass.NOTHING
                                        || cells.get(at) == columns.kind(at + shift)));
        return mended ? clashing.length : 0;
    }

    /** Whether all columns of numbers or dates hold words, or else whether any does. */
    private boolean isWordy(Fields row, boolean all) {
        for (int field : typed) {
            if (hasWords(row, field) != all) {
                return !all;
            }
        }
        return all && typed.length > 0;
    }

    /** NA and NULL are no words. */
    private static boolean hasWords(Fields row, int field) {
        int length = field < row.count ? row.ends[field] - row.starts[field] : 0;
        int first = length == 0 ? 0 : row.bytes[row.starts[field]] & 0xFF;
        return first >= 'A' && !((first | 0x20) == 'n' && length <= "NULL".length());
    }

    /** Whether each line of a row whose quotes span lines would be a regular row without them. */
    boolean swallowsRows(Fields row) {
        String separator = shape.dialect().separator();
        if (shape.width() < 2
                || row.mostSeparatorsOnLaterLine(shape.dialect().separatorByte()) != shape.width() - 1
                || IntStream.range(0, row.count)
                        .anyMatch(field -> row.quoted[field]
                                && !(row.value(field).contains(separator)
                                        && row.value(field).matches("(?s).*[\\r\\n].*")))) {
            return false;
        }
        byte[] bytes = Arrays.copyOfRange(row.bytes, row.rowStart, row.rowEnd);
        return new FileHead(TextFile.UTF_8, false, bytes, true, FileHead.Place.TOP)
                .rows(new Dialect(TextFile.UTF_8, separator, Quoting.NONE, List.of())).stream()
                        .allMatch(line -> line.size() == shape.width()
                                && !columns.isMissedBy(line)
                                && (typed.length > 0
                                        ? columns.fits(line) > 0
                                        : !separator.equals(",")
                                                || (shape.width() > 2
                                                        && !line.text().contains(", "))));
    }
}
