package wigeon.engine.source.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    public record Choice(String separator, Quoting quoting, Optional<String> rival) {}

    /** {@code evenRows} counts the rows if it splits them all alike. */
    private record Candidate(String separator, Quoting quoting, double score, int evenRows) {}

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

        candidates.sort(Comparator.comparingLong(each -> -Math.round(1e6 * each.score())));
        Candidate best = candidates.get(0);
        for (Candidate other : candidates) {
            boolean same =
                    best.separator().replace("  ", " ").equals(other.separator().replace("  ", " "));
            if (!same && best.score() - other.score() < 0.1 * other.evenRows()) {
                return new Choice(best.separator(), best.quoting(), Optional.of(other.separator()));
            }
        }
        return new Choice(best.separator(), best.quoting(), Optional.empty());
    }

    private static List<Quoting> quotings(String text, String separator) {
        boolean single = !separator.isEmpty() && (text.contains(separator + "'") || text.contains("'" + separator));
        return Stream.of(Quoting.DOUBLE, Quoting.BACKSLASH, Quoting.SINGLE)
                .filter(each -> each == Quoting.SINGLE ? single : each == Quoting.DOUBLE || text.contains("\\\""))
                .toList();
    }

    private static Candidate scored(String separator, Quoting quoting, List<TextRow> all) {
        List<TextRow> rows = TextRow.belowComments(all);
        List<TextRow> sample = new ArrayList<>(rows);
        sample.subList(
                        Math.min(rows.size(), 2 * SAMPLE),
                        Math.min(rows.size(), Math.max(2 * SAMPLE, rows.size() - SAMPLE)))
                .clear();
        sample.removeIf(row -> row.text().isBlank());
        List<TextRow> split = RowScores.only(sample, row -> row.size() > 1);
        double score =
                -0.01 * Math.min(20, rows.stream().filter(TextRow::isMisquoted).count());
        if (split.isEmpty()) {
            // A file in which nothing splits counts as separated by commas.
            return new Candidate(separator, quoting, score + RowScores.when(separator.equals(","), 0.001), 0);
        }
        TextRow top = split.get(0);
        TextRow bottom = split.get(split.size() - 1);
        // An unsplit line just above may be the name of a single column, unless names follow it.
        boolean names = top.valueColumns().count() == 0 && bottom.valueColumns().count() > 0;
        boolean headed = !names
                && top != rows.get(0)
                && !rows.get(rows.indexOf(top) - 1).text().isBlank();
        double prior =
                (separator.startsWith(" ") ? -0.25 : headed ? -0.15 : 0.3) - (quoting == Quoting.SINGLE ? 0.03 : 0);
        List<TextRow> table = sample.subList(sample.indexOf(top), sample.indexOf(bottom) + 1);
        for (int at = 0; at < table.size(); at++) {
            TextRow row = table.get(at);
            List<TextRow> near = table.subList(Math.max(0, at - 1), Math.min(table.size(), at + 2));
            boolean regular = !row.isMisquoted()
                    && RowScores.only(near, each -> each.size() == row.size()).size() > 1;
            score += row.size() == 1 ? Math.min(prior, -0.05) : regular ? prior + gain(row) : prior / 6;
        }
        boolean even = sample.size() > 1 && sample.stream().allMatch(row -> row.size() == top.size());
        return new Candidate(separator, quoting, score, even ? sample.size() : 0);
    }

    private static double gain(TextRow row) {
        int cells = Math.min(row.size(), SAMPLE);
        double sum = IntStream.range(0, cells)
                .mapToDouble(at -> cleanness(row.cell(at), row.isQuoted(at)))
                .sum();
        return sum / cells - cleanness(row.text().strip(), false);
    }

    /** From 0 to 1, how much the text looks like one value. */
    private static double cleanness(String cell, boolean quoted) {
        double bare = STILL_QUOTED.matcher(cell).matches()
                ? 0.1
                : STILL_JOINED.matcher(cell).find() ? 0.3 : 0.6;
        return !CellKind.isWords(cell) ? 1 : quoted ? 0.7 : bare;
    }
}
