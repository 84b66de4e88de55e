package wigeon.engine.convert.forecast;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import wigeon.engine.convert.FileLimits;
import wigeon.engine.convert.SplitKey;
import wigeon.engine.words.Words;

/** A forecast judged by the rules of thumb: files of 20 MB to 2 GB, at most 10,000, split by what people filter on. */
public record Advice(Verdict verdict, String text) {
    static final long SMALLEST_GOOD = 20_000_000;
    static final long LARGEST_GOOD = 2_000_000_000;
    static final long WORTH_SPLITTING = 2 * SMALLEST_GOOD;

    /** How good a layout is. None of them stops it from being written. */
    public enum Verdict {
        GOOD,
        FAIR,
        POOR
    }

    /** {@code filtered} are the columns that the steps filter on. */
    public static Advice on(Forecast forecast, List<String> filtered) {
        return forecast.layout().split().isEmpty() || forecast.rows() == 0
                ? onWhole(forecast)
                : onSplit(forecast, filtered);
    }

    private static Advice onWhole(Forecast forecast) {
        if (forecast.bytes() < WORTH_SPLITTING) {
            return new Advice(Verdict.GOOD, "Do not split. Data this small is quickest to read in one piece.");
        }
        if (forecast.bytes() / forecast.files() > LARGEST_GOOD
                && forecast.layout().format().splits()) {
            return new Advice(
                    Verdict.FAIR,
                    "A file of over 2 GB is awkward to copy and slower to query. Split it by a column that you filter on.");
        }
        return new Advice(
                Verdict.GOOD,
                (forecast.files() == 1 ? "One file of this size is fine." : "Files of this size are fine.")
                        + " Splitting pays only if your questions filter on the column that you split by.");
    }

    private static Advice onSplit(Forecast forecast, List<String> filtered) {
        List<SplitKey> keys = forecast.layout().split();
        String by = SplitKey.labels(keys);
        String files = Words.roughCount(forecast.files(), "file");
        String average = Words.size(forecast.bytes() / Math.max(1, forecast.files()));
        boolean small = forecast.bytes() / Math.max(1, forecast.files()) < SMALLEST_GOOD;
        if (forecast.files() > FileLimits.MANY_FILES) {
            return new Advice(
                    Verdict.POOR,
                    by + " would make " + (small ? files.replace(" files", " tiny files") : files)
                            + ". Opening them would take longer than reading them. Keep to 10,000 at most.");
        }
        if (forecast.folders().size() == 1) {
            return new Advice(
                    Verdict.FAIR,
                    by
                            + " has only one value here, so there is nothing for a question to skip until more data is added.");
        }
        if (forecast.bytes() < WORTH_SPLITTING) {
            return new Advice(
                    Verdict.FAIR,
                    "Best not to split. At " + Words.size(forecast.bytes()) + " in all, one file is as quick as "
                            + files + " of about " + average + ".");
        }
        if (share(forecast, folder -> folder.bytesPerFile() > LARGEST_GOOD) > 0) {
            return new Advice(
                    Verdict.FAIR,
                    "Some files would be over 2 GB. Add a second column, or set a largest file size under Advanced.");
        }
        if (forecast.bytes() / forecast.files() < SMALLEST_GOOD / 20) {
            return new Advice(
                    Verdict.POOR,
                    by + " would make " + files.replace(" files", " tiny files") + " of about " + average
                            + ". Files of 20 MB or more are quicker: choose something with fewer values, or do not split.");
        }
        if (!filtered.isEmpty() && keys.stream().noneMatch(key -> filtered.contains(key.column()))) {
            return new Advice(
                    Verdict.FAIR,
                    "Your steps filter on " + Words.list(filtered) + ", not on " + by
                            + ", so they would still read all " + files + ".");
        }
        return onSizes(forecast, average, question(forecast, filtered));
    }

    private static Advice onSizes(Forecast forecast, String average, String question) {
        long largest = forecast.folders().stream()
                .mapToLong(Forecast.Folder::bytes)
                .max()
                .orElse(0);
        if ((double) largest > 0.7 * (double) forecast.bytes()) {
            return new Advice(
                    Verdict.FAIR,
                    "An uneven split. One folder holds " + 100 * largest / forecast.bytes()
                            + "% of the data, so questions about it gain little.");
        }
        double inSmallFiles = share(forecast, folder -> folder.bytesPerFile() < SMALLEST_GOOD);
        if (inSmallFiles > 0.5) {
            return new Advice(
                    Verdict.FAIR,
                    "A fair split: " + question + " At about " + average
                            + " each, the files are below the ideal 20 MB.");
        }
        return new Advice(
                Verdict.GOOD,
                "A good split. " + (inSmallFiles == 0 ? "Every file is" : "Most of the data is in files")
                        + " between 20 MB and 2 GB, and " + question);
    }

    /** "a question about one year reads 1 file of 18.", for the level that is filtered on or else the first that divides. */
    private static String question(Forecast forecast, List<String> filtered) {
        List<SplitKey> keys = forecast.layout().split();
        IntToLongFunction values = level -> forecast.folders().stream()
                .map(folder -> folder.names().get(level))
                .distinct()
                .count();
        int level = IntStream.range(0, keys.size())
                .boxed()
                .filter(index -> values.applyAsLong(index) > 1)
                .min(Comparator.comparing(
                        index -> !filtered.contains(keys.get(index).column())))
                .orElse(0);
        long count = Math.max(1, values.applyAsLong(level));
        long files = Math.round((double) forecast.files() / (double) count);
        return "a question about one " + keys.get(level).label() + " reads "
                + (files * count == forecast.files() ? "" : "about ") + Words.count(files, "file") + " of "
                + Words.number(forecast.files()) + ".";
    }

    private static double share(Forecast forecast, Predicate<Forecast.Folder> test) {
        return (double) forecast.folders().stream()
                        .filter(test)
                        .mapToLong(Forecast.Folder::bytes)
                        .sum()
                / (double) forecast.bytes();
    }
}
