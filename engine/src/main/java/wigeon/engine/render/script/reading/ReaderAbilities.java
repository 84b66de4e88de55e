package wigeon.engine.render.script.reading;

import wigeon.engine.source.scan.SeparatedText;

/** What a language's readers can do. */
public interface ReaderAbilities {
    boolean skipsEmptyLines();

    /** Whether it can be given a pattern for a column of dates and times. */
    boolean takesTimePatterns();

    /** Whether whole numbers are floating-point ones, which hold 15 digits. */
    boolean hasShortNumbers();

    /** Whether it reads every column, and every row, unless it is told otherwise. */
    boolean isEager();

    /** Whether one call can read several text files like this. */
    boolean readsMany(SeparatedText text, boolean keepsEmptyText);

    /** Whether it can take columns from the names of these Parquet files' folders. */
    boolean readsFolderNames(FileList files, boolean keyed, boolean ordered);
}
