package wigeon.engine.duckdb;

import java.sql.SQLException;
import wigeon.engine.problem.Problem;

/** A statement that DuckDB refused or could not finish. */
public final class QueryFailed extends Problem {
    private final String reason;

    QueryFailed(String message, String reason, SQLException cause) {
        super(message, cause);
        this.reason = reason;
    }

    /** Whether another program has a database file open for writing. */
    public boolean isLockedFile() {
        return Errors.isLockedFile(reason);
    }

    /** DuckDB's own message, for callers that can explain it better. */
    public String reason() {
        return reason;
    }
}
