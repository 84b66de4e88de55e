package wigeon.engine.source.values;

import java.util.Map;

/** One way in which values of a type are written. Arguments and results are SQL expressions. */
public sealed interface Spelling
        permits Spelling.Stored,
                Spelling.Exact,
                Spelling.YesNo,
                Spelling.DayNumbers,
                Spelling.ByFile,
                NumberSpelling,
                MomentSpelling {

    String sqlType();

    /** The value of a text that fits. */
    String convert(String text);

    /** Whether {@link #convert} would keep all that the text says. */
    String fits(String text);

    /** Whether a plain cast reads the values. */
    default boolean isPlain() {
        return convert("x").equals(cast("x", sqlType()));
    }

    static String cast(String value, String sqlType) {
        return "CAST(" + value + " AS " + sqlType + ")";
    }

    /** The values have their type already. */
    record Stored(String sqlType) implements Spelling {
        public static final Stored TEXT = new Stored("VARCHAR");

        @Override
        public String convert(String text) {
            return text;
        }

        @Override
        public String fits(String text) {
            return "true";
        }
    }

    /** DuckDB's own text form, as in the folders that Wigeon writes. */
    record Exact(String sqlType) implements Spelling {
        @Override
        public String convert(String text) {
            return cast(text, sqlType);
        }

        @Override
        public String fits(String text) {
            return "CAST(TRY_CAST(" + text + " AS " + sqlType + ") AS VARCHAR) = " + text;
        }
    }

    /** Files that spell one type in different ways. SQL for a file comes from {@link Typing#in}. */
    record ByFile(Spelling usual, Map<FileConventions, Spelling> spellings) implements Spelling {
        @Override
        public String sqlType() {
            return usual.sqlType();
        }

        @Override
        public String convert(String text) {
            throw new IllegalStateException("Each file has a spelling of its own");
        }

        @Override
        public String fits(String text) {
            return convert(text);
        }

        @Override
        public boolean isPlain() {
            return false;
        }
    }

    /** Days as spreadsheets count them. Those before March 1900, on which spreadsheets disagree, do not fit. */
    record DayNumbers(boolean withTime) implements Spelling {
        @Override
        public String sqlType() {
            return withTime ? "TIMESTAMP" : "DATE";
        }

        @Override
        public String convert(String text) {
            return withTime
                    ? "TIMESTAMP '1899-12-30' + to_milliseconds(CAST(" + cast(text, "DOUBLE")
                            + " * 86400000 AS BIGINT))"
                    : "DATE '1899-12-30' + " + cast(text, "INTEGER");
        }

        @Override
        public String fits(String text) {
            return "regexp_full_match(" + text + ", '\\d{2,6}(\\." + (withTime ? "\\d" : "0") + "*)?') AND TRY_CAST("
                    + text + " AS DOUBLE) >= 61";
        }
    }

    /** True and false or, where the user has asked for the type, any usual pair. */
    record YesNo(boolean anyPair) implements Spelling {
        @Override
        public String sqlType() {
            return "BOOLEAN";
        }

        @Override
        public String convert(String text) {
            return cast(text, sqlType());
        }

        @Override
        public String fits(String text) {
            return "lower(" + text + ") IN ('true', 'false'"
                    + (anyPair ? ", 'yes', 'no', 'y', 'n', 't', 'f', '1', '0')" : ")");
        }
    }
}
