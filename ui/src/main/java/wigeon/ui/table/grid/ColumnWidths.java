package wigeon.ui.table.grid;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.profile.Profile;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.ui.table.rows.ShownRows;

/** Each column's width, remembered by name and in ems, so that it outlasts edits and changes of text size. */
final class ColumnWidths {
    private static final double NARROWEST = 3;
    private static final double NARROWEST_UNASKED = 7.4;
    private static final double NARROWEST_WITH_DATES = 12.6;
    private static final double WIDEST_UNASKED = 24;
    private static final double WIDEST_LATE_TEXT = 12;
    private static final double WIDEST_FITTED = 60;
    private static final double MARGINS = 1.8;

    private static final int MEASURED_AT_ONCE = 50;
    private static final int MEASURED_ROWS = 60;

    private final GridPen pen;
    private final BitSet measured = new BitSet();
    private final Map<String, Double> chosen = new HashMap<>();
    private final Map<Column, Double> natural = new HashMap<>();

    ColumnWidths(GridPen pen) {
        this.pen = pen;
    }

    /** Starts on a new result. No column narrows, so that the table stays still during edits. */
    void follow(ShownRows sheet) {
        natural.keySet().retainAll(new HashSet<>(sheet.columns()));
        measured.clear();
        IntStream.range(0, Math.min(MEASURED_AT_ONCE, sheet.columns().size()))
                .forEach(column -> measure(sheet, column));
    }

    private void measure(ShownRows sheet, int column) {
        Column shown = sheet.columns().get(column);
        double least = shown.type().hasDate() ? NARROWEST_WITH_DATES : NARROWEST_UNASKED;
        Stream<@Nullable String> values = sheet.sample(column).limit(MEASURED_ROWS);
        natural.merge(shown, Math.max(least, needed(sheet, column, values, WIDEST_UNASKED)), Math::max);
        measured.set(column);
    }

    double[] pixels(List<Column> columns) {
        return columns.stream()
                .mapToDouble(column -> Math.ceil(ems(column) * pen.em()))
                .toArray();
    }

    void choose(Column column, double pixels) {
        chosen.put(column.name(), Math.max(NARROWEST, pixels / pen.em()));
    }

    /** Fits a column to its name, its first values and those in view. */
    void fit(ShownRows sheet, int column, Viewport view) {
        Stream<@Nullable String> values = Stream.concat(sheet.sample(column), inView(sheet, column, view));
        chosen.put(sheet.columns().get(column).name(), needed(sheet, column, values, WIDEST_FITTED));
    }

    /** Forgets the widths that the user chose. */
    void reset(ShownRows sheet) {
        chosen.clear();
        natural.clear();
        follow(sheet);
    }

    /**
     * Measures the columns that have come into view, and widens those whose numbers, dates or short texts would be cut.
     *
     * @return whether any width changed
     */
    boolean makeRoom(ShownRows sheet, Viewport view) {
        boolean widened = false;
        for (int column : view.columnsInView()) {
            Column shown = sheet.columns().get(column);
            double before = ems(shown);
            if (!measured.get(column)) {
                measure(sheet, column);
            }
            double widest = Profile.isSpread(shown) ? WIDEST_FITTED : WIDEST_LATE_TEXT;
            natural.merge(shown, needed(sheet, column, inView(sheet, column, view), widest, WIDEST_UNASKED), Math::max);
            widened |= ems(shown) > before;
        }
        return widened;
    }

    private double ems(Column column) {
        return chosen.getOrDefault(column.name(), natural.getOrDefault(column, NARROWEST_UNASKED));
    }

    private static Stream<@Nullable String> inView(ShownRows sheet, int column, Viewport view) {
        return LongStream.rangeClosed(view.firstRow(), view.lastRow())
                .filter(row -> sheet.pages().has(row, column))
                .mapToObj(row -> sheet.pages().value(row, column));
    }

    private double needed(ShownRows sheet, int column, Stream<@Nullable String> values, double widest) {
        return needed(sheet, column, values, widest, widest);
    }

    private double needed(
            ShownRows sheet, int column, Stream<@Nullable String> values, double widestValue, double widestName) {
        CellFormat format = sheet.format(column);
        Face face = pen.face(BodyPainter.face(format.column()));
        double value = values.mapToDouble(cell -> face.width(cell == null ? CellFormat.MISSING : format.brief(cell)))
                .max()
                .orElse(0);
        double name = HeaderPainter.titleWidth(pen, format.column());
        return Math.max(
                Math.min(widestValue, value / pen.em() + MARGINS), Math.min(widestName, name / pen.em() + MARGINS));
    }
}
