package wigeon.engine.source.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;

/** Scores each separator and quoting by how much more regular and clean it makes the rows than whole lines are. */
public final class Separators {
    /** On a tie the earlier wins: commas and spaces also occur inside values. */
    private static final List<String> ALL = List.of("\t", ";", "|", ",", "\1", " ", ReadOptions.ALIGNED, "");

    private static final List<Quoting> QUOTINGS = List.of(Quoting.DOUBLE, Quoting.BACKSLASH, Quoting.SINGLE);
    private static final Pattern STILL_QUOTED = Pattern.compile("(?s)([\"']).*\\1|[^\t]*+\t.*");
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
        List<String> present = RowScores.only(ALL, each -> each.equals(",") || text.contains(each));
        for (String separator : options.separator() == null ? present : List.of(options.separator())) {
            for (Quoting quoting : options.quoting() == null ? quotings(text, separator) : List.of(options.quoting())) {
                candidates.add(scored(separator, quoting, split.apply(separator, quoting)));
            }
        }

        candidates.sort(Comparator.comparingLong(each -> -Math.round(1e6 * each.score())));
        Candidate best = candidates.get(0);
        for (Candidate other : candidates) {
            boolean same = best.separator.replace("  ", " ").equals(other.separator.replace("  ", " "));
            if (!same && best.score - other.score < 0.1 * other.evenRows) {
                return new Choice(best.separator, best.quoting, Optional.of(other.separator));
            }
        }
        return new Choice(best.separator, best.quoting, Optional.empty());
    }

    private static List<Quoting> quotings(String text, String separator) {
        boolean single = !separator.isEmpty() && (text.contains(separator + "'") || text.contains("'" + separator));
        Predicate<Quoting> used = each -> each == Quoting.SINGLE ? single : text.contains("\\\"");
        return RowScores.only(QUOTINGS, used.or(Quoting.DOUBLE::equals));
    }

    private static Candidate scored(String separator, Quoting quoting, List<TextRow> all) {
        List<TextRow> rows = TextRow.belowComments(all);
        List<TextRow> sample = new ArrayList<>(rows);
        if (rows.size() > 3 * SAMPLE) {
            sample.subList(2 * SAMPLE, rows.size() - SAMPLE).clear();
        }
        sample.removeIf(row -> row.text().isBlank());
        List<TextRow> split = RowScores.only(sample, row -> row.size() > 1);
        int misquoted = RowScores.only(rows, TextRow::isMisquoted).size();
        double score = -0.01 * Math.min(20, misquoted);
        if (split.isEmpty()) {
            // A file in which nothing splits counts as separated by commas.
            return new Candidate(separator, quoting, score + RowScores.when(separator.equals(","), 0.001), 0);
        }
        TextRow top = split.get(0);
        TextRow bottom = split.get(split.size() - 1);
        // A line above that splits otherwise may be the name of a single column, unless names follow it.
        boolean spaced = separator.startsWith(" ");
        TextRow first =
                spaced && top.size() != bottom.size() && !top.isQuoted(0) && split.size() > 1 ? split.get(1) : top;
        boolean names =
                first.valueColumns().count() == 0 && bottom.valueColumns().count() > 0;
        boolean headed = !names
                && first != rows.get(0)
                && rows.get(rows.indexOf(first) - 1).filled() > 0;
        boolean words = first.size() != bottom.size() || first.valueColumns().count() < 2;
        double prior = spaced ? (headed && !words ? -0.5 : -0.25) : headed ? -0.15 : 0.3;
        prior -= RowScores.when(quoting == Quoting.SINGLE, 0.03);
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
        IntStream cells = IntStream.range(0, Math.min(row.size(), SAMPLE));
        DoubleStream clean = cells.mapToDouble(
                at -> row.kind(at) != CellClass.WORDS ? 1 : row.isQuoted(at) ? 0.7 : cleanness(row.cell(at)));
        String line = row.text().strip();
        return clean.average().orElse(0) - (row.size() > 5 || CellClass.isWords(line) ? cleanness(line) : 1);
    }

    /** How much words without quotes look like one value, where a number or date is 1. */
    private static double cleanness(String words) {
        return STILL_QUOTED.matcher(words).matches()
                ? 0.1
                : STILL_JOINED.matcher(words).find() ? 0.3 : 0.6;
    }
}
