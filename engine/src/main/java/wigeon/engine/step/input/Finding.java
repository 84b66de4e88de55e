package wigeon.engine.step.input;

import org.jspecify.annotations.Nullable;
import wigeon.engine.relation.Relation;

/**
 * What a {@link Probe} found out.
 *
 * @param rows those that it is about, where the user may want to see them
 */
public record Finding(
        Severity severity, String message, @Nullable Relation rows) {
    /** From the least to the most serious. */
    public enum Severity {
        /** This and the next show only on the open card. */
        GOOD,
        DETAIL,
        /** It casts doubt on the result, so it stays on the closed card and goes with every export. */
        DOUBT,
        /** Likewise, and nothing is exported. */
        FAILURE
    }

    public Finding(Severity severity, String message) {
        this(severity, message, null);
    }

    public boolean isSerious() {
        return severity.compareTo(Severity.DOUBT) >= 0;
    }
}
