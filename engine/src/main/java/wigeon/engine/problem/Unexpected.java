package wigeon.engine.problem;

import java.nio.file.InvalidPathException;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A fault in Wigeon itself, wrapped so that it can be shown without losing the user's work. */
public final class Unexpected extends Problem {
    private static final Logger LOG = Logger.getLogger("wigeon");

    private Unexpected(Throwable cause) {
        super("Something went wrong inside Wigeon. Your files and steps are unchanged.", cause);
    }

    /** Passes a {@link Problem} through; logs and wraps anything else. */
    public static Problem explain(Throwable failure) {
        if (failure instanceof Problem problem) {
            return problem;
        }
        if (failure instanceof InvalidPathException path) {
            return new Problem(
                    "This computer cannot use the file name " + path.getInput()
                            + ". If it has accents, run Wigeon in a UTF-8 locale, such as LANG=C.UTF-8.",
                    failure);
        }
        LOG.log(Level.SEVERE, "Unexpected failure", failure);
        return new Unexpected(failure);
    }
}
