package wigeon.engine.remote.server;

import wigeon.engine.problem.Problem;

/** Going on means fetching rows from a server, and the user must be asked first. */
public final class FetchNeeded extends Problem {
    public static final String QUESTION = "Fetch the rows?";

    /** What the button that agrees says. */
    public static final String ANSWER = "Fetch them";

    private final Runnable agreement;

    FetchNeeded(String message, Runnable agreement) {
        super(message);
        this.agreement = agreement;
    }

    /** Lets the same work go through when it is tried again. */
    public void agree() {
        agreement.run();
    }
}
