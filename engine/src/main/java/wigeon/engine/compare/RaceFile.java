package wigeon.engine.compare;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import wigeon.engine.convert.Destination;
import wigeon.engine.disk.AtomicFile;

/** Saves a race's figures. */
public final class RaceFile {
    private RaceFile() {}

    /** One row a contender, as CSV. */
    public static String csv(List<Standing> standings) {
        StringBuilder csv = new StringBuilder(
                "name,seconds,fastest_seconds,slowest_seconds,bytes_on_disk,files,files_read,bytes_read,columns,columns_read,same_answer\n");
        for (Standing standing : standings) {
            // A name is a caption rather than data, so it can safely be kept from running as a formula.
            String name =
                    standing.label().replaceFirst("^[=+\\-@\\t\\r]", "'$0").replace("\"", "\"\"");
            csv.append(String.format(
                            Locale.ROOT,
                            "\"%s\",%.4f,%.4f,%.4f,%d,%d,%d,%s,%d,%d,%s",
                            name,
                            seconds(standing.median()),
                            seconds(standing.fastest()),
                            seconds(standing.slowest()),
                            standing.data().bytes(),
                            standing.data().files().size(),
                            standing.filesRead(),
                            standing.bytesRead(),
                            standing.data().schema().size(),
                            standing.columnsRead(),
                            standing.sameAnswer().map(String::valueOf).orElse("")))
                    .append('\n');
        }
        return csv.toString();
    }

    /** Writes a file about the race, anywhere but onto or into the data that was raced. */
    public static void save(List<Standing> standings, Path file, byte[] content) {
        Destination.of(file).refuseUnsafe(standings.stream().map(Standing::data).toList());
        AtomicFile.write(file, content);
    }

    public static double seconds(Duration time) {
        return (double) time.toNanos() / 1e9;
    }
}
