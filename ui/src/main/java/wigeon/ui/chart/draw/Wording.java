package wigeon.ui.chart.draw;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Point;
import wigeon.engine.chart.Arrangement;
import wigeon.engine.chart.Category;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Measured;
import wigeon.engine.chart.ReferenceLine;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.Scale;
import wigeon.engine.words.Words;

/**
 * A chart's numbers, and the words on it: the user's own, or else made from the columns' names.
 *
 * @param data what was {@code computed}, in the user's own order
 */
public record Wording(ChartSpec spec, ChartData computed, ChartData data) {
    static final String NOTHING = "There are no values to chart.";
    private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll}{2})(?=\\p{Lu}\\p{Ll})");
    private static final Pattern CAPITAL = Pattern.compile("(?<=^| )[A-Z](?=[a-z]{2})");

    /** What a name holds if it says already how its rows are combined. */
    private static final Map<Combine, Pattern> SAYS = Map.of(
            Combine.SUM, Pattern.compile("(?i)^(sum|total|count|rows)\\b"),
            Combine.AVERAGE, Pattern.compile("(?i)\\b(mean|average|avg)\\b"),
            Combine.MEDIAN, Pattern.compile("(?i)\\bmedian\\b"),
            Combine.MINIMUM, Pattern.compile("(?i)^min(imum)?\\b"),
            Combine.MAXIMUM, Pattern.compile("(?i)^max(imum)?\\b"));

    public Wording(ChartSpec spec, ChartData computed) {
        this(spec, computed, Arrangement.of(spec, computed));
    }

    public String title() {
        return Objects.requireNonNullElseGet(spec.captions().title(), this::automaticTitle);
    }

    public String x() {
        return Objects.requireNonNullElseGet(spec.captions().x(), () -> name(Role.X));
    }

    public String y() {
        return Objects.requireNonNullElseGet(spec.captions().y(), this::automaticY);
    }

    /** The name of a series: its value of the column that splits it off, or else its measure. */
    public String series(int index) {
        Measured measure = data.measureOf(index);
        String name = index < data.firstSeries() && spec.column(Role.COLOUR).isPresent()
                ? data.series().label(index)
                : measure(measure);
        return measure.line() && hasSecondAxis() ? name + " (right)" : name;
    }

    /** What the positions along Y mean. Measures in different units share an axis that has none. */
    public Scale yScale() {
        if (Stacking.of(spec, data) == Stacking.SHARES) {
            return Scale.Numbers.SHARES;
        }
        return data.y() instanceof Scale.Numbers numbers && spec.kind().takesMore()
                ? shared(numbers, onAxis(false))
                : data.y();
    }

    Scale.Numbers secondScale() {
        return shared(onAxis(true).get(0).numbers(), onAxis(true));
    }

    String legend() {
        return name(spec.kind() == ChartKind.DONUT ? Role.X : Role.COLOUR);
    }

    /** A number alone would not say what the panel is. */
    String panel(int index) {
        String label = data.panels().label(index);
        return label.matches("-?[\\d,.]{1,3}|Yes|No") ? name(Role.PANELS) + ": " + label : label;
    }

    String reference() {
        ReferenceLine line = Objects.requireNonNull(spec.reference());
        String value =
                yScale() instanceof Scale.Numbers numbers ? numbers.exactly(BigDecimal.valueOf(line.value())) : "";
        return line.label() == null || line.label().isBlank() ? value : line.label() + ": " + value;
    }

    /** A part of a stack does not stand on the axis, so its trend has no place there. */
    List<Mark.Trend> trends() {
        return Stacking.of(spec, data) == Stacking.NONE ? data.marks(Mark.Trend.class) : List.of();
    }

    /** The small print. Where the user's label hides how rows were combined, it is said here. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        Measured first = data.measure();
        String label = spec.kind() == ChartKind.DONUT
                ? spec.captions().title()
                : spec.kind().hasValueAxis() && data.measures().size() == 1
                        ? spec.captions().y()
                        : null;
        boolean unnamed = data.measures().size() > 1
                && spec.column(Role.COLOUR).isPresent()
                && spec.captions().y() != null;
        if (first.combined()
                && first.column() != null
                && (unnamed
                        || (label != null
                                && !lower(label).contains(lower(first.combine().label()))))) {
            notes.add(measure() + " is shown.");
        }
        data.measures().stream()
                .filter(measure -> measure.combined()
                        && measure.statistic()
                        && EnumSet.of(Combine.SUM, Combine.AVERAGE, Combine.MEDIAN)
                                .contains(measure.combine()))
                .forEach(measure -> notes.add("Where rows share a place, the plain "
                        + lower(measure.combine().label()) + " of their " + measure.column()
                        + " is shown, which may differ from the figure for the rows behind them."));
        Stacking.note(spec, data).ifPresent(notes::add);
        notes.addAll(data.notes());
        if (!trends().isEmpty()) {
            notes.add(
                    trends().size() == 1
                            ? String.format(
                                    Locale.US,
                                    "Dashed: the straight line that fits best (R² = %.2f).",
                                    trends().get(0).fit())
                            : "Dashed: the straight lines that fit best.");
        }
        if (spec.kind() == ChartKind.MAP
                && first.column() != null
                && data.marks(Mark.Feature.class).stream().anyMatch(feature -> Double.isNaN(feature.value()))) {
            notes.add("Grey: no " + first.column() + ".");
        }
        if (data.x() instanceof Scale.Coordinates coordinates && coordinates.degrees()) {
            notes.add("Outlines: Natural Earth.");
        }
        return List.copyOf(notes);
    }

    /** What the tooltip of a mark says, a line to a fact. */
    public String describe(Mark mark) {
        List<String> lines = new ArrayList<>();
        Measured measure = data.measureOf(mark.series());
        fact(lines, Role.PANELS, data.panels().label(mark.panel()));
        if (mark instanceof Mark.Feature feature) {
            feature.about().lines().map(ChartPen::printable).forEach(lines::add);
            fact(
                    lines,
                    Role.COLOUR,
                    measure.column() == null ? data.series().label(mark.series()) : value(measure, feature.value()));
            if (feature.geometry() instanceof Point point) {
                lines.add(data.y().describe(point.getY()) + ", " + data.x().describe(point.getX()));
            }
            return String.join("\n", lines);
        }
        if (mark instanceof Mark.Cell cell) {
            boolean mapped = spec.kind() == ChartKind.MAP;
            lines.add((mapped ? spec.kind().label(Role.X) : name(Role.X)) + ": "
                    + ChartPen.printable(data.x().describe(cell.x())));
            lines.add((mapped ? spec.kind().label(Role.Y) : name(Role.Y)) + ": "
                    + ChartPen.printable(data.y().describe(cell.y())));
            if (measure.column() == null) {
                fact(lines, Role.COLOUR, data.series().label(mark.series()));
            }
            amount(lines, measure, cell.value(), cell.rows());
            return String.join("\n", lines);
        }
        fact(lines, Role.X, data.x().describe(mark.x()));
        if (mark.series() < data.firstSeries()) {
            fact(lines, Role.COLOUR, data.series().label(mark.series()));
        }
        Scale y = data.y();
        if (mark instanceof Mark.Amount amount) {
            amount(lines, measure, amount.value(), amount.rows());
            share(amount).ifPresent(share -> lines.add("Share: " + Scale.Numbers.SHARES.describe(share)));
            if (amount.partial()) {
                lines.add("Incomplete: the data covers only part of it");
            }
        } else if (mark instanceof Mark.Point point) {
            fact(lines, Role.Y, y.describe(point.y()));
            point.about().lines().map(ChartPen::printable).forEach(lines::add);
        } else if (mark instanceof Mark.Box box) {
            lines.add("Median: " + y.describe(box.median()));
            lines.add("Middle half: " + y.describe(box.lowQuartile()) + " to " + y.describe(box.highQuartile()));
            lines.add("Whiskers: " + y.describe(box.lowWhisker()) + " to " + y.describe(box.highWhisker()));
            lines.add("From " + Words.count(box.rows(), "row"));
        }
        return String.join("\n", lines);
    }

    private Optional<Double> share(Mark.Amount amount) {
        boolean donut = spec.kind() == ChartKind.DONUT;
        if (!donut && Stacking.of(spec, data) != Stacking.SHARES) {
            return Optional.empty();
        }
        double whole = Stacking.parts(data)
                .filter(part -> part.panel() == amount.panel() && (donut || part.x() == amount.x()))
                .mapToDouble(Mark.Amount::value)
                .sum();
        return Optional.of(amount.value() / whole).filter(Double::isFinite);
    }

    private static void amount(List<String> lines, Measured measure, double value, long rows) {
        lines.add(measure(measure) + ": " + value(measure, value));
        if (rows > 1 && measure.column() != null) {
            lines.add("From " + Words.count(rows, "row"));
        }
    }

    private static String value(Measured measure, double value) {
        return Double.isNaN(value)
                ? Category.MISSING.label()
                : measure.numbers().describe(value);
    }

    private void fact(List<String> lines, Role role, String value) {
        if (spec.column(role).isPresent()) {
            lines.add(name(role) + ": " + ChartPen.printable(value));
        }
    }

    private String automaticTitle() {
        ChartKind kind = spec.kind();
        List<String> groups = Arrays.stream(Role.values())
                .filter(role -> kind == ChartKind.MAP ? role == Role.PANELS : role != kind.measure())
                .filter(role -> spec.column(role).isPresent())
                .map(this::words)
                .distinct()
                .toList();
        if (kind == ChartKind.MAP) {
            String shown = data.measure().column() != null
                    ? uncapitalised(measure())
                    : spec.column(Role.COLOUR).map(Wording::spaced).orElse("the rows");
            return "Map of " + shown + by(groups);
        }
        if (kind == ChartKind.HISTOGRAM && !(data.x() instanceof Scale.Times)) {
            return "Distribution of " + groups.get(0) + by(groups.subList(1, groups.size()));
        }
        if (kind == ChartKind.SCATTER) {
            return measure() + " against " + groups.get(0) + by(groups.subList(1, groups.size()));
        }
        if (Stacking.of(spec, data) == Stacking.SHARES
                && spec.column(Role.COLOUR).isPresent()) {
            return "Shares of " + words(Role.COLOUR)
                    + by(groups.stream()
                            .filter(group -> !group.equals(words(Role.COLOUR)))
                            .toList());
        }
        return listed(data.measures()) + by(groups);
    }

    /** Several measures are named in the legend. */
    private String automaticY() {
        if (spec.kind() == ChartKind.HEAT_MAP) {
            return name(Role.Y);
        }
        if (Stacking.of(spec, data) == Stacking.SHARES) {
            return data.measures().size() > 1
                    ? "Share"
                    : "Share of " + (data.measure().column() == null ? "rows" : uncapitalised(measure()));
        }
        return onAxis(false).size() > 1 && spec.column(Role.COLOUR).isEmpty() ? "" : measure();
    }

    private boolean hasSecondAxis() {
        return Pieces.lineFactor(spec, data).isPresent();
    }

    private List<Measured> onAxis(boolean second) {
        boolean two = hasSecondAxis();
        return data.measures().stream()
                .filter(measure -> (two && measure.line()) == second)
                .toList();
    }

    private static Scale.Numbers shared(Scale.Numbers numbers, List<Measured> measures) {
        boolean alike = measures.stream()
                        .map(measure -> measure.numbers()
                                .withUnit(
                                        measure.numbers().inUnit(BigDecimal.ONE).toPlainString()))
                        .distinct()
                        .count()
                == 1;
        return new Scale.Numbers(numbers.whole(), numbers.plain(), numbers.log(), alike ? numbers.format() : null);
    }

    String measure() {
        return measure(data.measure());
    }

    private static String listed(List<Measured> measures) {
        return Words.list(IntStream.range(0, measures.size())
                .mapToObj(index -> index == 0 ? measure(measures.get(0)) : uncapitalised(measure(measures.get(index))))
                .toList());
    }

    private static String measure(Measured measure) {
        if (measure.column() == null) {
            return "Number of rows";
        }
        String name = spaced(measure.column());
        Pattern says = SAYS.get(measure.combine());
        boolean plain =
                says != null && (!measure.combined() || says.matcher(name).find());
        return plain ? capitalised(name) : measure.combine().label() + " of " + name;
    }

    private String name(Role role) {
        return capitalised(words(role));
    }

    /** Days that are grouped by quarter are called quarters. */
    private String words(Role role) {
        return role == Role.X && data.x() instanceof Scale.Times times && times.grouped()
                ? times.step().word()
                : spaced(spec.column(role).orElse(""));
    }

    private static String by(List<String> groups) {
        return groups.isEmpty() ? "" : " by " + Words.list(groups);
    }

    /** "dep_delay" becomes "dep delay" and "sum_CheckoutDays" "sum of checkout days"; a name with spaces stays. */
    private static String spaced(String column) {
        if (column.contains(" ")) {
            return column;
        }
        return uncapitalisedWords(CAMEL_HUMP
                .matcher(column.replaceFirst("^(sum|count)_", "$1_of_"))
                .replaceAll(" ")
                .replace('_', ' ')
                .strip());
    }

    private static String uncapitalisedWords(String words) {
        return CAPITAL.matcher(words).replaceAll(letter -> lower(letter.group()));
    }

    private static String uncapitalised(String words) {
        return words.matches("(?s)[A-Z][a-z].*") ? lower(words.substring(0, 1)) + words.substring(1) : words;
    }

    /** Names such as "pH" and "kWh" mean their case. */
    private static String capitalised(String words) {
        return words.matches("(?s)[a-z]{2}.*") ? Character.toUpperCase(words.charAt(0)) + words.substring(1) : words;
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
