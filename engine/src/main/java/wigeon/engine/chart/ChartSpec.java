package wigeon.engine.chart;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The chart that is saved in a project. It keeps choices that its kind has no use for, so that switching kinds loses
 * none of them.
 *
 * @param y null where the chart counts rows
 * @param colour splits the rows into series; in a heat map, the number that colours each cell
 * @param combine how rows that share a place on the chart become one number
 * @param most how many bars or boxes to show at most; null for the kind's usual number
 * @param period what dates on X are grouped by; null to choose by how many there are
 */
public record ChartSpec(
        ChartKind kind,
        @Nullable String x,
        @Nullable String y,
        @Nullable String colour,
        @Nullable String panels,
        Combine combine,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<ChartMeasure> more,
        @Nullable Integer most,
        @Nullable TimeStep period,
        List<ChartOption> options,
        @Nullable ReferenceLine reference,
        ChartStyle style,
        Captions captions) {
    public static final int MOST_MORE = 7;
    private static final int MOST_ALLOWED = 400;

    public ChartSpec {
        Objects.requireNonNull(kind, "kind");
        combine = Objects.requireNonNullElse(combine, Combine.AVERAGE);
        more = List.copyOf(more);
        style = Objects.requireNonNullElse(style, ChartStyle.AUTOMATIC);
        captions = Objects.requireNonNullElse(captions, Captions.AUTOMATIC);
        options = List.copyOf(options).stream().distinct().sorted().toList();
        if (most != null && (most < 2 || most > MOST_ALLOWED)) {
            throw new IllegalArgumentException("most must be from 2 to " + MOST_ALLOWED);
        }
        if (more.size() > MOST_MORE) {
            throw new IllegalArgumentException("more holds at most " + MOST_MORE + " measures");
        }
    }

    public static ChartSpec of(ChartKind kind, @Nullable String x, @Nullable String y) {
        return new ChartSpec(
                kind,
                x,
                y,
                null,
                null,
                Combine.AVERAGE,
                List.of(),
                null,
                null,
                List.of(),
                null,
                ChartStyle.AUTOMATIC,
                Captions.AUTOMATIC);
    }

    /** The column in a role, if one is chosen and this kind of chart uses it. */
    public Optional<String> column(Role role) {
        return Optional.ofNullable(kind.uses(role) ? chosen(role) : null);
    }

    /** The further measures, if this kind of chart draws them. */
    public List<ChartMeasure> further() {
        return kind.takesMore() ? more : List.of();
    }

    /** Whether an option is on and this kind of chart uses it. */
    public boolean has(ChartOption option) {
        return options.contains(option) && kind.options().contains(option);
    }

    public ChartSpec with(ChartKind newKind) {
        return new ChartSpec(
                newKind, x, y, colour, panels, combine, more, most, period, options, reference, style, captions);
    }

    public ChartSpec with(Role role, @Nullable String column) {
        return new ChartSpec(
                kind,
                role == Role.X ? column : x,
                role == Role.Y ? column : y,
                role == Role.COLOUR ? column : colour,
                role == Role.PANELS ? column : panels,
                combine,
                more,
                most,
                period,
                options,
                reference,
                style,
                captions);
    }

    public ChartSpec with(Combine newCombine) {
        return new ChartSpec(
                kind, x, y, colour, panels, newCombine, more, most, period, options, reference, style, captions);
    }

    public ChartSpec with(ChartOption option, boolean on) {
        List<ChartOption> changed = Arrays.stream(ChartOption.values())
                .filter(each -> each == option ? on : options.contains(each))
                .toList();
        return new ChartSpec(
                kind, x, y, colour, panels, combine, more, most, period, changed, reference, style, captions);
    }

    public ChartSpec with(Captions newCaptions) {
        return new ChartSpec(
                kind, x, y, colour, panels, combine, more, most, period, options, reference, style, newCaptions);
    }

    public ChartSpec with(ChartStyle newStyle) {
        return new ChartSpec(
                kind, x, y, colour, panels, combine, more, most, period, options, reference, newStyle, captions);
    }

    public ChartSpec withMore(List<ChartMeasure> measures) {
        return new ChartSpec(
                kind, x, y, colour, panels, combine, measures, most, period, options, reference, style, captions);
    }

    public ChartSpec withMost(@Nullable Integer newMost) {
        return new ChartSpec(
                kind, x, y, colour, panels, combine, more, newMost, period, options, reference, style, captions);
    }

    public ChartSpec withPeriod(@Nullable TimeStep newPeriod) {
        return new ChartSpec(
                kind, x, y, colour, panels, combine, more, most, newPeriod, options, reference, style, captions);
    }

    public ChartSpec withReference(@Nullable ReferenceLine line) {
        return new ChartSpec(kind, x, y, colour, panels, combine, more, most, period, options, line, style, captions);
    }

    /** The same chart after a column has been renamed. */
    public ChartSpec renamed(String from, String to) {
        ChartSpec renamed = withMore(more.stream()
                .map(measure -> from.equalsIgnoreCase(measure.column())
                        ? new ChartMeasure(to, measure.combine(), measure.line())
                        : measure)
                .toList());
        for (Role role : Role.values()) {
            if (from.equalsIgnoreCase(chosen(role))) {
                renamed = renamed.with(role, to);
            }
        }
        return renamed.equals(this) ? this : renamed.with(style.renamed(from, to));
    }

    /** Without the choices that change only the drawing: charts that are equal in this form have equal numbers. */
    public ChartSpec numbersOnly() {
        return with(Captions.AUTOMATIC)
                .with(ChartStyle.AUTOMATIC)
                .withReference(null)
                .with(ChartOption.STACKED, false)
                .with(ChartOption.SHARES, false)
                .with(ChartOption.SECOND_AXIS, false)
                .with(ChartOption.LARGEST_FIRST, false)
                .with(ChartOption.HORIZONTAL, false);
    }

    private @Nullable String chosen(Role role) {
        return switch (role) {
            case X -> x;
            case Y -> y;
            case COLOUR -> colour;
            case PANELS -> panels;
        };
    }
}
