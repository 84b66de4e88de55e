package wigeon.engine.remote.server;

import java.sql.SQLException;
import wigeon.engine.problem.Problem;

/** A query that took it that no value is NaN has stopped, as one is. See {@link RemoteTable#noteNaN}. */
public final class MetNaN extends Problem {

    /** What such a query has the server say. */
    public static final String SIGN = "A value is NaN, which takes a slower query to leave out";

    MetNaN(SQLException failure) {
        super(SIGN + ". Try again.", failure);
    }
}
