package wigeon.engine.duckdb;

import java.sql.SQLException;
import java.util.Objects;
import java.util.regex.Pattern;

/** Puts DuckDB's errors into the user's terms. */
final class Errors {
    private static final Pattern KIND = Pattern.compile("^(?:[A-Za-z. ]*(?:Error|Exception): )+");

    private Errors() {}

    static QueryFailed explain(SQLException failure) {
        String reason = Objects.requireNonNullElse(failure.getMessage(), "");
        return new QueryFailed(message(reason), reason, failure);
    }

    static boolean isLockedFile(String reason) {
        return reason.contains("Could not set lock")
                || reason.contains("already open in")
                || reason.contains("another process");
    }

    private static String message(String reason) {
        if (isLockedFile(reason)) {
            return "A database file is in use by another program. Close it there, then try again.";
        }
        if (reason.contains("No space left on device")
                || reason.contains("not enough space on the disk")
                || reason.contains("max_temp_directory_size")) {
            return "The disk is full. Free some space, then try again.";
        }
        if (reason.contains("Out of Memory Error")) {
            return "This needs more memory than Wigeon may use. Filter or drop columns in an earlier step, or allow more memory in Settings.";
        }
        if (reason.contains("Overflow in ") || reason.contains("Failed to cast decimal value")) {
            return "A number is too large to work out exactly. In a formula, NUMBER(…) makes it approximate, with room for any size.";
        }
        if (reason.contains("Timestamp to higher precision")) {
            return "Some times have nanoseconds, which reach only from 1677 to 2262, and others lie outside those years. Open those files separately.";
        }
        if (reason.contains("No files found that match the pattern")) {
            return "A data file has been moved or deleted since it was opened. Put it back, or open the data again.";
        }
        return KIND.matcher(reason.lines().findFirst().orElse("DuckDB gave no reason."))
                .replaceFirst("");
    }
}
