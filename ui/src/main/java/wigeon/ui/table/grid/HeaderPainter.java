package wigeon.ui.table.grid;

import java.util.List;
import java.util.Optional;
import wigeon.engine.profile.Bar;
import wigeon.engine.profile.Profile;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.ui.kit.TypeBadge;
import wigeon.ui.table.profile.ProfileWords;
import wigeon.ui.table.profile.ProfilesModel;
import wigeon.ui.table.rows.ShownRows;

/** Draws the column headers with their profiles, and knows which part of one is where. Distances are in ems. */
record HeaderPainter(GridPen pen, Viewport view, ShownRows sheet, ProfilesModel profiles) {
    private static final double TITLE_MIDDLE = 1.2;
    private static final double BARS_TOP = 2.25;
    private static final double BARS_BOTTOM = 4.3;
    private static final double CAPTION_MIDDLE = 5.1;
    private static final double MISSING_MIDDLE = 6.15;
    private static final double GAP = 0.4;
    private static final double ARROW = 0.55;
    private static final double GRIP = 0.35;
    private static final double WIDEST_BAR = 2.6;

    static double titleWidth(GridPen pen, Column column) {
        return pen.face(Face.Kind.BADGE).width(TypeBadge.sign(column.type()))
                + pen.face(Face.Kind.BOLD).width(CellFormat.oneLine(column.name()))
                + pen.face(Face.Kind.SMALL).width(zone(column))
                + (2 * GAP + ARROW) * pen.em();
    }

    Spot spotAt(double x, double y) {
        for (int column : view.columnsInView()) {
            double edge = view.x(column) + view.columnWidth(column);
            if (Math.abs(x - edge) <= ems(GRIP) && edge >= view.visibleX(column)) {
                return new Spot.Edge(column);
            }
        }
        int column = view.columnAt(x);
        if (column < 0 || column >= view.columns()) {
            return new Spot.Nowhere();
        }
        if (y < ems(BARS_TOP)) {
            return new Spot.Title(column);
        }
        int bar = barAt(column, x);
        return y <= ems(BARS_BOTTOM) + 1 && bar >= 0 && bar < bars(column).size()
                ? new Spot.Bars(column, bar, bar)
                : new Spot.Caption(column);
    }

    /** May be before the first bar or after the last. */
    int barAt(int column, double x) {
        return (int) Math.floor((x - view.x(column) - view.padding()) / pitch(column));
    }

    List<Bar> bars(int column) {
        return profiles.of(sheet.columns().get(column)).map(Profile::bars).orElse(List.of());
    }

    void column(int column, boolean selected, Spot hover, boolean stale) {
        double x = view.x(column);
        double width = view.columnWidth(column);
        double height = view.headerHeight();
        pen.fill(selected ? Ink.SELECTED : Ink.PAPER, x, 0, width, height);
        if (hover.equals(new Spot.Title(column)) && !selected) {
            pen.fill(Ink.SHADE, x, 0, width, ems(BARS_TOP) - 2);
        }
        pen.fill(hover.equals(new Spot.Edge(column)) ? Ink.ACCENT : Ink.LINE, x + width - 1, 0, 1, height);
        title(sheet.columns().get(column), x + view.padding(), room(column));
        pen.faded(stale ? BodyPainter.STALE_STRENGTH : 1, () -> {
            Optional<Profile> profile = profiles.of(sheet.columns().get(column));
            if (profile.isPresent()) {
                bars(column, profile.get(), hover);
                caption(column, profile.get(), hover.equals(new Spot.Caption(column)));
            } else {
                pen.fill(Ink.LINE, x + view.padding(), ems(BARS_BOTTOM) - 2, room(column), 2);
            }
        });
    }

    private void title(Column column, double x, double room) {
        double middle = ems(TITLE_MIDDLE);
        double end = x + room - ems(ARROW + GAP);
        double at = x;
        if (room > ems(4.5)) {
            at += pen.write(Ink.TYPE, Face.Kind.BADGE, TypeBadge.sign(column.type()), at, middle + 1, room) + ems(GAP);
        }
        double zone = pen.face(Face.Kind.SMALL).width(zone(column));
        at += pen.write(Ink.TEXT, Face.Kind.BOLD, CellFormat.oneLine(column.name()), at, middle, end - at - zone + 2);
        if (at + zone <= end + 2) {
            at += pen.write(Ink.MUTED, Face.Kind.SMALL, zone(column), at, middle + 1, zone);
        }
        pen.arrow(Ink.MUTED, at + ems(GAP), middle + 1, ems(ARROW));
    }

    private static String zone(Column column) {
        return column.isInstant() ? " " + column.zone() : "";
    }

    private void bars(int column, Profile profile, Spot hover) {
        List<Bar> bars = profile.bars();
        double tallest = (double) bars.stream().mapToLong(Bar::rows).max().orElse(1);
        double pitch = pitch(column);
        double start = view.x(column) + view.padding();
        double bottom = ems(BARS_BOTTOM);
        double full = bottom - ems(BARS_TOP);
        for (int index = 0; index < bars.size(); index++) {
            double x = start + index * pitch;
            double width = pitch - Math.min(1, pitch / 5);
            long rows = bars.get(index).rows();
            double height = rows == 0 ? 0 : Math.max(1, Math.rint(full * (double) rows / tallest));
            boolean lit = hover instanceof Spot.Bars spot
                    && spot.column() == column
                    && index >= spot.first()
                    && index <= spot.last();
            if (lit) {
                pen.fill(Ink.SELECTED, x, bottom - full, pitch, full);
            }
            Ink usual = profile.isTail(index) ? Ink.FAINT : Ink.BAR;
            pen.fill(lit ? Ink.ACCENT : usual, x, bottom - height, width, height);
        }
    }

    private void caption(int column, Profile profile, boolean lit) {
        double x = view.x(column) + view.padding();
        double room = room(column) + ems(GAP);
        pen.write(
                lit ? Ink.ACCENT : Ink.MUTED,
                Face.Kind.SMALL,
                ProfileWords.caption(profile, sheet.format(column).grouped()),
                x,
                ems(CAPTION_MIDDLE),
                room);
        if (profile.missing() > 0) {
            pen.write(Ink.MISSING, Face.Kind.SMALL, ProfileWords.missing(profile), x, ems(MISSING_MIDDLE), room);
        }
    }

    private double pitch(int column) {
        return Math.min(
                ems(WIDEST_BAR), (room(column) + 1) / Math.max(1, bars(column).size()));
    }

    private double room(int column) {
        return view.columnWidth(column) - 2 * view.padding();
    }

    private double ems(double count) {
        return Math.rint(count * view.em());
    }
}
