package wigeon.engine.source.options;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/**
 * How to read the files. What is left null is found from the files themselves.
 *
 * @param separator one ASCII character, {@link #ALIGNED}, or empty to read each line as one value
 * @param titleRows how many rows above the table to skip, blank ones included
 * @param header whether the table's first row holds the column names
 */
@JsonInclude(JsonInclude.Include.NON_ABSENT)
public record ReadOptions(
        @Nullable String separator,
        @Nullable Quoting quoting,
        @Nullable String encoding,
        @Nullable Integer titleRows,
        @Nullable Boolean header,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Switch> switches) {
    public static final ReadOptions AUTOMATIC = new ReadOptions(null, null, null, null, null, List.of());
    public static final int MOST_TITLE_ROWS = 900;

    /** The separator of columns that are lined up with spaces, so that a value may hold a single one. */
    public static final String ALIGNED = "  ";

    /** Departures from the usual way of reading. */
    public enum Switch {
        KEEP_BLANK_ROWS,
        /** Notes and further tables below the table are read as its rows. */
        KEEP_FOOTER,
        KEEP_UNITS_ROW,
        SET_ASIDE_UNITS_ROW,
        KEEP_REPEATED_HEADERS,
        KEEP_SPACES,
        /** Even where every value is in quotes, "" is empty text and not missing. */
        KEEP_EMPTY_TEXT,
        /** Nested JSON objects stay one column of text. */
        KEEP_NESTED,
        /** Numbers that a workbook or JSON stores as text are typed as a CSV's would be. */
        TEXT_AS_NUMBERS,
        LEAVE_OUT_TOTAL,
        SET_ASIDE_BAD_ROWS,
        FILE_NAME_COLUMN
    }

    public ReadOptions {
        if (separator != null && !separator.equals(ALIGNED) && !separator.matches("[\\x01-\\x7F&&[^\\r\\n\"'\\\\]]?")) {
            throw new Problem(
                    Words.quoted(separator) + " cannot be the separator. Choose one plain character, such as a comma.");
        }
        if (encoding != null && !(encoding.matches("[A-Za-z][\\w.:+-]*") && Charset.isSupported(encoding))) {
            throw new Problem("Wigeon does not know the encoding " + Words.quoted(encoding) + ".");
        }
        if (titleRows != null && (titleRows < 0 || titleRows > MOST_TITLE_ROWS)) {
            throw new Problem("Between 0 and " + MOST_TITLE_ROWS + " rows above the table can be skipped.");
        }
        switches = switches.stream().distinct().sorted().toList();
    }

    /** Without what is particular to one file's dialect and layout. */
    public ReadOptions onlySwitches() {
        return new ReadOptions(null, null, null, null, null, switches);
    }

    public boolean has(Switch which) {
        return switches.contains(which);
    }

    public ReadOptions with(Switch which, boolean on) {
        List<Switch> changed = Stream.of(Switch.values())
                .filter(each -> each == which ? on : has(each))
                .toList();
        return new ReadOptions(separator, quoting, encoding, titleRows, header, changed);
    }

    public ReadOptions withSeparator(@Nullable String changed) {
        return new ReadOptions(changed, quoting, encoding, titleRows, header, switches);
    }

    public ReadOptions withQuoting(@Nullable Quoting changed) {
        return new ReadOptions(separator, changed, encoding, titleRows, header, switches);
    }

    public ReadOptions withEncoding(@Nullable String changed) {
        return new ReadOptions(separator, quoting, changed, titleRows, header, switches);
    }

    public ReadOptions withTitleRows(@Nullable Integer changed) {
        return new ReadOptions(separator, quoting, encoding, changed, header, switches);
    }

    public ReadOptions withHeader(@Nullable Boolean changed) {
        return new ReadOptions(separator, quoting, encoding, titleRows, changed, switches);
    }
}
