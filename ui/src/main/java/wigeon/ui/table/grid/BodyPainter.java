package wigeon.ui.table.grid;

import java.util.Locale;
import java.util.Objects;
import wigeon.engine.profile.Profile;
import wigeon.engine.result.Result;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.words.Words;
import wigeon.ui.table.rows.Selection;
import wigeon.ui.table.rows.ShownRows;

/** Draws the cells and the row numbers. Cells that hold {@code sought}, which is in small letters, are marked. */
record BodyPainter(GridPen pen, Viewport view, ShownRows sheet, Selection selection, boolean stale, String sought) {
    static final double STALE_STRENGTH = 0.35;

    static Face.Kind face(Column column) {
        return Profile.isSpread(column) ? Face.Kind.DIGITS : Face.Kind.PLAIN;
    }

    /** Each column is drawn on fresh paper over whatever has scrolled or spilt beneath it. */
    void column(int column) {
        double x = view.x(column);
        double width = view.columnWidth(column);
        pen.fill(Ink.PAPER, x, 0, width, view.height());
        for (long row = view.firstRow(); row <= view.lastRow(); row++) {
            if (selection.hasColumn(column) && selection.hasRow(row) && !selection.isOneCell()) {
                pen.fill(Ink.SELECTED, x, view.y(row), width, view.rowHeight());
            } else if (isSought(row, column)) {
                pen.fill(Ink.FOUND, x, view.y(row), width, view.rowHeight());
            }
            pen.fill(Ink.LINE, x, view.y(row + 1) - 1, width, 1);
        }
        pen.fill(Ink.LINE, x + width - 1, 0, 1, view.y(view.lastRow() + 1));
        pen.faded(stale ? STALE_STRENGTH : 1, () -> {
            for (long row = view.firstRow(); row <= view.lastRow(); row++) {
                cell(row, column, x + view.padding(), width - 2 * view.padding());
            }
        });
    }

    void rowNumbers() {
        double width = view.gutter();
        pen.fill(Ink.PAPER, 0, 0, width, view.height());
        for (long row = view.firstRow(); row <= view.lastRow(); row++) {
            boolean selected = selection.hasRow(row);
            if (selected) {
                pen.fill(Ink.SHADE, 0, view.y(row), width, view.rowHeight());
            }
            pen.fill(Ink.LINE, 0, view.y(row + 1) - 1, width, 1);
            pen.writeRight(
                    selected ? Ink.TEXT : Ink.MUTED,
                    Face.Kind.DIGITS,
                    Words.number(row + 1),
                    width - view.padding(),
                    middle(row),
                    width);
        }
        pen.fill(Ink.LINE, width - 1, 0, 1, view.y(view.lastRow() + 1));
    }

    private void cell(long row, int column, double x, double room) {
        CellFormat format = sheet.format(column);
        boolean right = format.column().type().isNumber();
        if (!sheet.pages().has(row, column)) {
            double width = room * (0.45 + 0.1 * Math.floorMod(row * 7 + column * 3L, 4));
            double height = view.em() * 0.6;
            pen.pill(Ink.LINE, right ? x + room - width : x, middle(row) - height / 2, width, height);
            return;
        }
        String value = sheet.pages().value(row, column);
        boolean unseen = value == null || (value.isBlank() && !value.isEmpty());
        Ink ink = unseen ? Ink.FAINT : Ink.TEXT;
        Face.Kind face = unseen ? Face.Kind.ITALIC : face(format.column());
        String text = value == null || unseen
                ? CellFormat.inWords(format.column(), value)
                : format.brief(value) + (Result.mayBeCut(value) ? "…" : "");
        if (right) {
            pen.writeRight(ink, face, text, x + room, middle(row), room);
        } else {
            pen.write(ink, face, text, x, middle(row), room);
        }
    }

    private boolean isSought(long row, int column) {
        return !sought.isEmpty()
                && sheet.pages().has(row, column)
                && Objects.toString(sheet.pages().value(row, column), "")
                        .toLowerCase(Locale.ROOT)
                        .contains(sought);
    }

    private double middle(long row) {
        return view.y(row) + (view.rowHeight() - 1) / 2;
    }
}
