package wigeon.engine.source;

import java.util.List;
import java.util.function.UnaryOperator;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.words.Words;

/**
 * Something about how the data was read that the user should know or decide.
 *
 * @param message stands alone, as the command line prints nothing else
 * @param details the lines, rows or files that it is about
 */
public record Notice(Kind kind, String message, List<Fix> fixes, List<String> details) {
    public static final int MOST_DETAILS = 1000;

    /** Most pressing first. */
    public enum Kind {
        /** Rows are left out of every result. The window always shows this. */
        ROWS_LEFT_OUT,
        QUESTION,
        WARNING,
        NOTE
    }

    /** An answer or an undo, as the label of a button and the change it makes. */
    public record Fix(String label, UnaryOperator<SourceSpec> change) {
        public static Fix ofReading(String label, UnaryOperator<ReadOptions> change) {
            return new Fix(label, spec -> spec.withReading(change));
        }

        public static Fix ofSwitch(String label, ReadOptions.Switch which, boolean on) {
            return ofReading(label, options -> options.with(which, on));
        }

        public static Fix ofColumn(String label, String column, UnaryOperator<ColumnEdit> change) {
            return new Fix(label, spec -> spec.withColumn(column, change));
        }
    }

    public Notice(String message) {
        this(Kind.NOTE, message, List.of(), List.of());
    }

    public static Notice of(Kind kind, String message, Fix... fixes) {
        return new Notice(kind, message, List.of(fixes), List.of());
    }

    public Notice about(List<String> newDetails) {
        return new Notice(
                kind, message, fixes, newDetails.stream().limit(MOST_DETAILS).toList());
    }

    /** "a, b, c and 4 more". */
    public static String firstFew(List<String> items) {
        return Words.few(items, 3);
    }
}
