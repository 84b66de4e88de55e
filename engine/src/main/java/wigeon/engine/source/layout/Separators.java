package wigeon.engine.source.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;

/** Scores each separator and quoting by how much more regular and clean it makes the rows than whole lines are. */
public final class Separators {
    /** On a tie the earlier wins: commas and spaces also occur inside values. */
    private static final List<String> ALL = List.of("\t", ";", "|", ",", "\1", " ", ReadOptions.ALIGNED, "");

    private static final Pattern STILL_QUOTED = Pattern.compile("([\"']).*\\1|.*\t.*", Pattern.DOTALL);
    private static final Pattern STILL_JOINED = Pattern.compile("[;|\1]|,\\S|\\S  +\\S");
    private static final int SAMPLE = 16;

    /** {@code rival} is another separator that splits every row and scores alike. */
    public record Choice(
            String separator, Quoting quoting, @Nullable String rival) {}

    private record Candidate(String separator, Quoting quoting, double score, long rows, boolean splitsAll) {}

    private Separators() {}

    /** {@code split} gives the rows of {@code text} as a candidate divides them. */
    public static Choice choose(String text, ReadOptions options, BiFunction<String, Quoting, List<TextRow>> split) {
        List<Candidate> candidates = new ArrayList<>();
        for (String separator : options.separator() == null ? ALL : List.of(options.separator())) {
            for (Quoting quoting : options.quoting() == null ? quotings(text, separator) : List.of(options.quoting())) {
                if (options.separator() != null || separator.equals(",") || text.contains(separator)) {
                    candidates.add(scored(separator, quoting, split.apply(separator, quoting)));
                }
            }
        }
        // A file in which nothing splits counts as separated by commas.
        candidates.sort(Comparator.comparingDouble((Candidate each) -> -each.score())
                .thenComparing(each -> each.score() == 0 && !each.separator().equals(",")));
        Candidate best = candidates.get(0);
        return new Choice(
                best.separator(),
                best.quoting(),
                candidates.stream()
                        .filter(other -> other.splitsAll() && best.score() - other.score() < 0.1 * other.rows())
                        .map(Candidate::separator)
                        .filter(other -> !other.equals(best.separator())
                                && !(other.startsWith(" ") && best.separator().startsWith(" ")))
                        .findFirst()
                        .orElse(null));
    }

    private static List<Quoting> quotings(String text, String separator) {
        boolean single = !separator.isEmpty() && (text.contains(separator + "'") || text.contains("'" + separator));
        return Stream.of(Quoting.DOUBLE, Quoting.BACKSLASH, Quoting.SINGLE)
                .filter(each -> each == Quoting.SINGLE ? single : each == Quoting.DOUBLE || text.contains("\\\""))
                .toList();
    }

    private static Candidate scored(String separator, Quoting quoting, List<TextRow> all) {
        List<TextRow> below = all.stream()
                .dropWhile(row -> row.isComment() || row.text().isBlank())
                .toList();
        List<TextRow> rows = below.isEmpty() ? all : below;
        List<TextRow> sample = IntStream.range(0, rows.size())
                .filter(at -> at < 2 * SAMPLE || at >= rows.size() - SAMPLE)
                .mapToObj(rows::get)
                .filter(row -> !row.text().isBlank())
                .toList();
        int[] split = IntStream.range(0, sample.size())
                .filter(at -> sample.get(at).size() > 1)
                .toArray();
        double score =
                -0.01 * Math.min(20, rows.stream().filter(TextRow::isMisquoted).count());
        if (split.length == 0) {
            return new Candidate(separator, quoting, score, 0, false);
        }
        TextRow top = sample.get(split[0]);
        int last = split[split.length - 1];
        // An unsplit line just above may be the name of a single column, unless names follow it.
        boolean headed = split[0] > 0
                && !rows.get(rows.indexOf(top) - 1).text().isBlank()
                && (top.valueColumns().findAny().isPresent()
                        || sample.get(last).valueColumns().findAny().isEmpty());
        double prior =
                (separator.startsWith(" ") ? -0.25 : headed ? -0.15 : 0.3) - (quoting == Quoting.SINGLE ? 0.03 : 0);
        for (int at = split[0]; at <= last; at++) {
            TextRow row = sample.get(at);
            boolean regular = !row.isMisquoted()
                    && IntStream.of(at - 1, at + 1)
                            .anyMatch(next -> next >= 0
                                    && next <= last
                                    && sample.get(next).size() == row.size());
            double cells = IntStream.range(0, regular ? Math.min(row.size(), SAMPLE) : 0)
                    .mapToDouble(column -> cleanness(row.cell(column), row.isQuoted(column)))
                    .average()
                    .orElse(0);
            score += row.size() == 1
                    ? Math.min(prior, -0.05)
                    : regular ? prior + cells - cleanness(row.text().strip(), false) : prior / 6;
        }
        boolean splitsAll = sample.size() > 1 && sample.stream().allMatch(row -> row.size() == top.size());
        return new Candidate(separator, quoting, score, sample.size(), splitsAll);
    }

    /** From 0 to 1, how much the text looks like one value. */
    private static double cleanness(String cell, boolean quoted) {
        if (CellKind.of(cell) != CellKind.WORDS) {
            return 1;
        }
        return quoted
                ? 0.7
                : STILL_QUOTED.matcher(cell).matches()
                        ? 0.1
                        : STILL_JOINED.matcher(cell).find() ? 0.3 : 0.6;
    }
}
