package wigeon.ui.chart.draw;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.Scale;
import wigeon.engine.words.Words;

/** The words on a chart: the user's own, or else made from the columns' names. */
public record Wording(ChartSpec spec, ChartData data) {
    private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll}{2})(?=\\p{Lu}\\p{Ll})");
    private static final Pattern CAPITAL = Pattern.compile("(?<=^| )[A-Z](?=[a-z]{2})");

    public String title() {
        return Objects.requireNonNullElseGet(spec.captions().title(), this::automaticTitle);
    }

    public String x() {
        return Objects.requireNonNullElseGet(spec.captions().x(), () -> name(Role.X));
    }

    public String y() {
        return Objects.requireNonNullElseGet(
                spec.captions().y(), () -> spec.kind() == ChartKind.HEAT_MAP ? name(Role.Y) : measure());
    }

    String legend() {
        return spec.kind() == ChartKind.HEAT_MAP ? measure() : name(Role.COLOUR);
    }

    /** A number alone would not say what the panel is. */
    String panel(int index) {
        String label = data.panels().label(index);
        return label.matches("-?[\\d,.]{1,3}|Yes|No") ? name(Role.PANELS) + ": " + label : label;
    }

    /** The small print. Where the user's label hides how rows were combined, it is said here. */
    public List<String> notes() {
        boolean hidden = data.combined()
                && spec.column(spec.kind().measure()).isPresent()
                && spec.kind() != ChartKind.HEAT_MAP
                && !y().toLowerCase(Locale.ROOT).contains(spec.combine().label().toLowerCase(Locale.ROOT));
        return Stream.concat(hidden ? Stream.of(measure() + " is shown.") : Stream.empty(), data.notes().stream())
                .toList();
    }

    /** What the tooltip of a mark says, a line to a fact. */
    public String describe(Mark mark) {
        List<String> lines = new ArrayList<>();
        fact(lines, Role.PANELS, data.panels().label(mark.panel()));
        fact(lines, Role.X, data.x().describe(mark.x()));
        if (mark instanceof Mark.Cell cell) {
            fact(lines, Role.Y, data.y().describe(cell.y()));
            amount(lines, new Scale.Numbers(false, false, false).describe(cell.value()), cell.rows());
            return String.join("\n", lines);
        }
        fact(lines, Role.COLOUR, data.series().label(mark.series()));
        Scale y = data.y();
        if (mark instanceof Mark.Amount amount) {
            amount(lines, y.describe(amount.value()), amount.rows());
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

    private void amount(List<String> lines, String value, long rows) {
        lines.add(measure() + ": " + value);
        if (rows > 1 && spec.column(spec.kind().measure()).isPresent()) {
            lines.add("From " + Words.count(rows, "row"));
        }
    }

    private void fact(List<String> lines, Role role, String value) {
        if (spec.column(role).isPresent()) {
            lines.add(name(role) + ": " + ChartPen.printable(value));
        }
    }

    private String automaticTitle() {
        List<String> groups = Arrays.stream(Role.values())
                .filter(role -> role != spec.kind().measure())
                .flatMap(role -> spec.column(role).stream())
                .map(Wording::spaced)
                .distinct()
                .toList();
        if (spec.kind() == ChartKind.HISTOGRAM && !(data.x() instanceof Scale.Times)) {
            return "Distribution of " + groups.get(0) + by(groups.subList(1, groups.size()));
        }
        if (spec.kind() == ChartKind.SCATTER) {
            return measure() + " against " + groups.get(0) + by(groups.subList(1, groups.size()));
        }
        return measure() + by(groups);
    }

    private String measure() {
        boolean combined = data.combined() || (spec.kind().combines() && spec.combine() == Combine.COUNT);
        return spec.column(spec.kind().measure())
                .map(Wording::spaced)
                .map(name -> combined ? spec.combine().label() + " of " + name : capitalised(name))
                .orElse("Number of rows");
    }

    private String name(Role role) {
        return capitalised(spaced(spec.column(role).orElse("")));
    }

    private static String by(List<String> groups) {
        return groups.isEmpty() ? "" : " by " + Words.list(groups);
    }

    /** "dep_delay" becomes "dep delay" and "sum_CheckoutDays" "sum of checkout days"; a name with spaces stays. */
    private static String spaced(String column) {
        if (column.contains(" ")) {
            return column;
        }
        String words = CAMEL_HUMP
                .matcher(column.replaceFirst("^(sum|count)_", "$1_of_"))
                .replaceAll(" ")
                .replace('_', ' ')
                .strip();
        return CAPITAL.matcher(words).replaceAll(letter -> letter.group().toLowerCase(Locale.ROOT));
    }

    /** Names such as "pH" and "kWh" mean their case. */
    private static String capitalised(String words) {
        return words.matches("(?s)[a-z]{2}.*") ? Character.toUpperCase(words.charAt(0)) + words.substring(1) : words;
    }
}
