package wigeon.engine.compare;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.source.DataFile;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.words.Words;

/**
 * How one contender has done so far.
 *
 * @param columnsRead how many of the data's columns had to be read
 * @param sameAnswer against the first contender; empty until checked, and where the questions differ
 */
public record Standing(String label, Dataset data, int columnsRead, List<Cost> runs, Optional<Boolean> sameAnswer) {
    public Standing {
        runs = List.copyOf(runs);
    }

    Standing with(Cost run) {
        return new Standing(
                label,
                data,
                columnsRead,
                Stream.concat(runs.stream(), Stream.of(run)).toList(),
                sameAnswer);
    }

    Standing judged(boolean same) {
        return new Standing(label, data, columnsRead, runs, Optional.of(same));
    }

    /** Fastest first. */
    public List<Duration> times() {
        return runs.stream().map(Cost::time).sorted().toList();
    }

    /** Like all that follow, it needs at least one run. */
    public Duration median() {
        return times().get(runs.size() / 2);
    }

    public Duration fastest() {
        return times().get(0);
    }

    public Duration slowest() {
        return times().get(runs.size() - 1);
    }

    public List<DataFile> filesOpened() {
        return data.files().stream()
                .filter(file -> runs.get(0).read(file.path()))
                .toList();
    }

    public long filesRead() {
        return filesOpened().size();
    }

    public long bytesRead() {
        return data.files().stream()
                .mapToLong(file -> runs.get(0).bytesByFile().getOrDefault(file.path(), 0L))
                .sum();
    }

    /** "1 of 18 files and 3 of 12 columns". */
    public String reading() {
        int files = data.files().size();
        String columns = share(columnsRead, data.schema().size(), "column");
        return files == 1 ? columns : share(filesRead(), files, "file") + " and " + columns;
    }

    public String readingAndBytes() {
        return reading() + " (" + Words.size(bytesRead()) + ")";
    }

    private static String share(long part, long whole, String noun) {
        return (part == whole ? "all " : Words.number(part) + " of ") + Words.count(whole, noun);
    }
}
