package wigeon.engine.compare;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wigeon.engine.words.Words;

/** Says in words who won a finished race, and why. */
public final class Commentary {
    private static final double NOTICEABLE = 1.1;
    private static final double PLAIN = 1.5;

    private Commentary() {}

    public static String of(List<Standing> standings) {
        List<Standing> ranked = ranked(standings);
        Standing winner = ranked.get(0);
        Standing last = ranked.get(ranked.size() - 1);
        List<Standing> level = winners(standings);
        if (ranked.size() == 1) {
            return winner.label() + " read " + winner.readingAndBytes() + ".";
        }
        if (level.isEmpty()) {
            return "Too close to call: the times differ no more than one run differs from the next.";
        }
        String lead = level.size() == 1
                ? winner.label() + " won, "
                : Words.list(level.stream().map(Standing::label).toList()) + " tied, ";
        return lead + ratios(last, level) + " as fast as " + last.label() + ". "
                + (level.size() == 1 ? "It" : winner.label()) + " read " + winner.readingAndBytes() + "; "
                + last.label() + " read " + last.readingAndBytes() + cause(winner, last) + ".";
    }

    /** The fastest contender and any level with it; none if they are all level. */
    public static List<Standing> winners(List<Standing> standings) {
        List<Standing> ranked = ranked(standings);
        List<Standing> level =
                ranked.stream().filter(other -> isLevel(ranked.get(0), other)).toList();
        return level.contains(ranked.get(ranked.size() - 1)) ? List.of() : level;
    }

    private static List<Standing> ranked(List<Standing> standings) {
        return standings.stream().sorted(Comparator.comparing(Standing::median)).toList();
    }

    /** "All gave the same answer", or which of them differ from the first; empty where they were not compared. */
    public static Optional<String> onAnswers(List<Standing> standings) {
        if (standings.stream().anyMatch(standing -> standing.sameAnswer().isEmpty())) {
            return Optional.empty();
        }
        List<String> differing = standings.stream()
                .filter(standing -> !standing.sameAnswer().orElseThrow())
                .map(Standing::label)
                .toList();
        return Optional.of(
                differing.isEmpty()
                        ? (standings.size() == 2 ? "Both" : "All") + " gave the same answer."
                        : "The answer from " + Words.list(differing) + " differs from that of "
                                + standings.get(0).label()
                                + ". Either the data differs, or a step depends on the order of the rows.");
    }

    /** Contenders that tie may still differ, and none may be given another's figure. */
    private static String ratios(Standing last, List<Standing> level) {
        String least = ratio(last, level.get(level.size() - 1));
        String most = ratio(last, level.get(0));
        return least.equals(most) ? most : least + " to " + most;
    }

    /** "12×": how many times as long the one took as the other. */
    private static String ratio(Standing slower, Standing faster) {
        double ratio =
                (double) slower.median().toNanos() / (double) faster.median().toNanos();
        return String.format(Locale.US, ratio < 9.95 ? "%.1f×" : "%,.0f×", ratio);
    }

    /** One stray run can make any two overlap, so bars that plainly differ are never level. */
    private static boolean isLevel(Standing winner, Standing other) {
        double ratio =
                (double) other.median().toNanos() / (double) winner.median().toNanos();
        return ratio < NOTICEABLE || (ratio <= PLAIN && other.fastest().compareTo(winner.slowest()) <= 0);
    }

    private static String cause(Standing winner, Standing last) {
        if (last.data().format().equals("CSV") && !winner.data().format().equals("CSV")) {
            return ", as text that must be turned into values";
        }
        if (last.bytesRead() < winner.bytesRead() && last.median().compareTo(Duration.ofSeconds(1)) < 0) {
            return ". That is less, but with so little to read, getting started and opening files take most of the time";
        }
        return last.filesRead() > 10 * Math.max(1, winner.filesRead())
                        && last.bytesRead() < 1_000_000 * last.filesRead()
                ? ", and each file takes time to open"
                : "";
    }
}
