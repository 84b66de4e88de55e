package wigeon.engine.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Query;

/** One kind of file that Wigeon writes. Staging, verifying, renaming and splitting into folders are done for it. */
public interface OutputFormat {
    /** Such as "Parquet". The command line takes it in any letter case. */
    String name();

    /** The endings of such files' names, without the dot, the usual one first. */
    List<String> extensions();

    /** A sentence or two on whom the format suits, shown when it is chosen. */
    String hint();

    /** Writes the rows in order, reporting progress to the job, and returns how many the query gave. */
    long write(Query rows, OutputFile file, Job job);

    /** Counts the rows by reading back what {@link #write} left on disk. */
    long count(OutputFile file, Job job);

    /** Whether many such files in hive folders make one table. */
    default boolean splits() {
        return false;
    }

    /** Whether it follows {@link OutputFile#plainNumbers}. */
    default boolean writesPlainNumbers() {
        return false;
    }

    /** The choices, the usual one first. */
    default List<Compression> compressions() {
        return List.of(Compression.NONE);
    }

    default String ending(Compression compression) {
        return extensions().get(0);
    }

    /**
     * Throws a {@link Problem}, before anything is written, if the format cannot hold the table.
     *
     * @param rows may read all the data, so ask only if the answer matters
     */
    default void refuseUnfit(Schema schema, LongSupplier rows) {}

    /**
     * Whether a file holds several named tables. If so an existing file is kept: {@link #write} gets a copy of it, and
     * must add the table or replace the one of that name.
     */
    default boolean holdsTables() {
        return false;
    }

    /** The tables in an existing file, where {@link #holdsTables}; a {@link Problem} if none can be added to it. */
    default List<String> tables(Path file, Job job) {
        return List.of();
    }

    /** The one of {@link #extensions} that the name ends with. */
    default Optional<String> endingOf(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return extensions().stream()
                .filter(ending -> name.endsWith("." + ending))
                .findFirst();
    }
}
