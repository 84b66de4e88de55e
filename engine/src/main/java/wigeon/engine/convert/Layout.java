package wigeon.engine.convert;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Stream;
import wigeon.engine.format.Compression;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.problem.Problem;
import wigeon.engine.sql.Query;
import wigeon.engine.words.Words;

/**
 * How rows are to be laid out on disk.
 *
 * @param split the levels of folders, outermost first
 * @param largestFile in bytes; a file that would be larger becomes several
 */
public record Layout(
        OutputFormat format,
        Compression compression,
        List<SplitKey> split,
        List<FileSortKey> sort,
        OptionalLong largestFile) {
    public Layout {
        split = List.copyOf(split);
        sort = List.copyOf(sort);
    }

    /** One file with the format's usual compression. */
    public static Layout of(OutputFormat format) {
        return new Layout(format, format.compressions().get(0), List.of(), List.of(), OptionalLong.empty());
    }

    public Layout splitBy(List<SplitKey> keys) {
        return new Layout(format, compression, keys, sort, largestFile);
    }

    public Layout sortedBy(List<FileSortKey> keys) {
        return new Layout(format, compression, split, keys, largestFile);
    }

    public Layout compressed(Compression newCompression) {
        return new Layout(format, newCompression, split, sort, largestFile);
    }

    public Layout withLargestFile(OptionalLong bytes) {
        return new Layout(format, compression, split, sort, bytes);
    }

    public boolean needsFolder() {
        return !split.isEmpty() || largestFile.isPresent();
    }

    public String ending() {
        return format.ending(compression);
    }

    /** How many files rows of that size become. Slices are equal in rows, so they aim below the limit. */
    public long filesFor(long bytes) {
        return largestFile.isEmpty() || bytes <= largestFile.getAsLong()
                ? 1
                : (long) Math.ceil((double) bytes / (0.9 * (double) largestFile.getAsLong()));
    }

    /** The rows in this layout's order, with their earlier order breaking ties. */
    public Query sorted(Query rows) {
        Stream<String> terms = sort.stream().map(key -> key.sql(rows.schema()));
        return new Query(
                rows.ctes(),
                rows.schema(),
                Stream.concat(terms, rows.order().stream()).toList());
    }

    void refuseImpossible() {
        if (needsFolder() && !format.splits()) {
            throw new Problem(
                    format.name() + " is written as one file and cannot be split. Choose Parquet to split the data.");
        }
        if (!format.compressions().contains(compression)) {
            throw new Problem(format.name() + " cannot have that compression. It can have: "
                    + Words.list(format.compressions().stream()
                            .map(known -> known.name().toLowerCase(Locale.ROOT))
                            .toList())
                    + ".");
        }
    }
}
