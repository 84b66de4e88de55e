package wigeon.engine.convert.forecast;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.NeedsConsent;
import wigeon.engine.problem.Problem;

/**
 * What a conversion would write.
 *
 * @param folders each innermost folder, in the order of its values; none if there are too many to write
 * @param refusals why the conversion, as it stands, would stop
 */
public record Forecast(Layout layout, long rows, long files, long bytes, List<Folder> folders, List<Problem> refusals) {
    /** {@code names} has one for each level, such as "year=2021", and none where the data is not split. */
    public record Folder(List<String> names, long rows, long bytes, long files) {
        public long bytesPerFile() {
            return bytes / files;
        }
    }

    public Forecast {
        folders = List.copyOf(folders);
        refusals = List.copyOf(refusals);
    }

    /** The first refusal that no consent can lift. */
    public Optional<Problem> obstacle() {
        return refusals.stream()
                .filter(refusal -> !(refusal instanceof NeedsConsent))
                .findFirst();
    }

    /** "half the size of the CSV". */
    public static String comparison(long bytes, long sourceBytes, String sourceFormat) {
        double ratio = (double) bytes / (double) Math.max(1, sourceBytes);
        String source = sourceFormat.equals("CSV") ? "the CSV" : "the original";
        if (ratio < 0.005) {
            return "under 1% of the size of " + source;
        }
        if (ratio < 0.95) {
            return Math.round(100 * ratio) + "% of the size of " + source;
        }
        return ratio < 1.05
                ? "about the size of " + source
                : String.format(Locale.ROOT, "%.1f times the size of %s", ratio, source);
    }
}
