package wigeon.ui.chart.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jfree.data.Range;
import wigeon.engine.chart.Category;
import wigeon.engine.chart.ChartSplit;
import wigeon.engine.chart.KnownOrders;

/** The colours and text size of a chart. The series' colours stay apart under the common kinds of colour blindness. */
public record Look(boolean dark, double em) {
    /** For files and the clipboard, which end up on white pages. */
    public static final Look PAPER = new Look(false, 15);

    private static final int MOST_DISTINCT_STEPS = 4;
    private static final List<Color> LIGHT_SERIES = colours(
            0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xD55E00, 0xDDCC44, 0x332288, 0x882255, 0x117733,
            0x8C613C, 0xAA99EE);
    private static final List<Color> DARK_SERIES = colours(
            0x56B4E9, 0xE69F00, 0x1FB88E, 0xCC79A7, 0x3672D0, 0xD55E00, 0xF0E442, 0xD5CCFF, 0xC2457E, 0x8FD694,
            0xB08968, 0x8A6FE8);
    private static final List<Color> LIGHT_OVERLAYS = colours(0x08306B, 0xC24400, 0x00704F, 0x882255);
    private static final List<Color> DARK_OVERLAYS = colours(0xF2F7FC, 0xFFB454, 0x7EE2B8, 0xF5A3CF);
    private static final List<Color> LIGHT_ANSWERS = colours(0xB84A00, 0xF2B077, 0xD9DDE1, 0x8FC1E3, 0x0B62A0);
    private static final List<Color> DARK_ANSWERS = colours(0xC85A10, 0xE8AE7A, 0xA9B1BA, 0x86BBE0, 0x2272B8);
    private static final List<Color> GRADES = colours(0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725);

    public Color background() {
        return new Color(dark ? 0x0D1117 : 0xFFFFFF);
    }

    public Color ink() {
        return new Color(dark ? 0xE6EDF3 : 0x1F2328);
    }

    public Color muted() {
        return new Color(dark ? 0x9DA7B1 : 0x57606A);
    }

    public Color grid() {
        return new Color(dark ? 0x262C34 : 0xE6E9ED);
    }

    public Color baseline() {
        return new Color(dark ? 0x6E7681 : 0x8C959F);
    }

    ChartPen title() {
        return ChartPen.of(true, em * 1.35, ink());
    }

    ChartPen heading() {
        return ChartPen.of(true, em * 0.95, ink());
    }

    ChartPen text() {
        return ChartPen.of(false, em * 0.95, ink());
    }

    ChartPen small() {
        return ChartPen.of(false, em * 0.9, muted());
    }

    Color series(ChartSplit series, int index) {
        List<Category> parts = series.parts();
        int named = (int) parts.stream()
                .filter(part -> part.kind() == Category.Kind.VALUE)
                .count();
        if (parts.get(index).kind() != Category.Kind.VALUE) {
            return leftover(parts.get(index).kind());
        }
        List<String> labels = parts.stream()
                .filter(part -> part.kind() == Category.Kind.VALUE)
                .map(Category::label)
                .toList();
        if (KnownOrders.areAnswers(labels)) {
            return blend(dark ? DARK_ANSWERS : LIGHT_ANSWERS, (KnownOrders.leaning(series.label(index)) + 1) / 2);
        }
        if (series.ordered() && named > MOST_DISTINCT_STEPS) {
            return grade(index / (named - 1.0));
        }
        List<Color> palette = dark ? DARK_SERIES : LIGHT_SERIES;
        return palette.get(index % palette.size());
    }

    /** From dark purple to yellow, without the end that is too close to the background. */
    Color grade(double share) {
        return blend(GRADES, dark ? 0.22 + 0.78 * share : 0.92 * share);
    }

    /** For lines that are drawn over other marks. */
    Color overlay(int index) {
        return (dark ? DARK_OVERLAYS : LIGHT_OVERLAYS).get(index % LIGHT_OVERLAYS.size());
    }

    Color sea() {
        return new Color(dark ? 0x0D1520 : 0xEDF4FA);
    }

    Color land() {
        return new Color(dark ? 0x232A33 : 0xFFFFFF);
    }

    Color border() {
        return new Color(dark ? 0x4A535E : 0xB4BCC5);
    }

    /** Whichever of black and white reads better on a colour. */
    static Color inkOn(Color fill) {
        return 0.299 * fill.getRed() + 0.587 * fill.getGreen() + 0.114 * fill.getBlue() > 135
                ? new Color(0x111418)
                : Color.WHITE;
    }

    /**
     * JFreeChart-FX skips setting a paint, font or stroke that it set last, even though its canvas forgets them after
     * each drawing and each clip. Setting ones that nothing uses makes the next ones count.
     */
    void refresh(Graphics2D surface) {
        surface.setPaint(faded(ink(), 0));
        surface.setFont(text().sized(1).font());
        surface.setStroke(new BasicStroke(0.01f));
    }

    Color leftover(Category.Kind kind) {
        return new Color(kind == Category.Kind.OTHER ? 0x9AA1A9 : 0x5C636B);
    }

    /** Blue grows stronger with the value. Where there are both signs, zero is neutral and below it is orange. */
    Color heat(double value, Range values) {
        List<Color> above = dark ? colours(0x1B2B3D, 0x2F7BBF, 0xC4E6FF) : colours(0xE3EEF8, 0x5BA3D4, 0x08306B);
        List<Color> below = dark ? colours(0x33291F, 0xC2701C, 0xFFDDB0) : colours(0xFBEEDF, 0xF0993C, 0x7F2704);
        if (values.getLowerBound() < 0 && values.getUpperBound() > 0) {
            double reach = Math.max(-values.getLowerBound(), values.getUpperBound());
            return blend(value < 0 ? below : above, Math.abs(value) / reach);
        }
        return blend(above, values.getLength() == 0 ? 0.5 : (value - values.getLowerBound()) / values.getLength());
    }

    static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * opacity));
    }

    static Color blend(List<Color> stops, double share) {
        double along = Math.max(0, Math.min(1, share)) * (stops.size() - 1);
        int first = Math.min((int) along, stops.size() - 2);
        Color from = stops.get(first);
        Color to = stops.get(first + 1);
        IntBinaryOperator mix = (start, end) -> (int) Math.round(start + (end - start) * (along - first));
        return new Color(
                mix.applyAsInt(from.getRed(), to.getRed()),
                mix.applyAsInt(from.getGreen(), to.getGreen()),
                mix.applyAsInt(from.getBlue(), to.getBlue()));
    }

    private static List<Color> colours(int... codes) {
        return Arrays.stream(codes).mapToObj(Color::new).toList();
    }
}
