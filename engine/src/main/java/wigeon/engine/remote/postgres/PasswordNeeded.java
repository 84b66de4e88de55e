package wigeon.engine.remote.postgres;

import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/** The server wants a password, or a different one. */
public final class PasswordNeeded extends Problem {
    private final boolean oneWasTried;

    PasswordNeeded(Server server, boolean oneWasTried) {
        super(
                oneWasTried
                        ? server.place() + " did not accept the password for " + Words.quoted(server.user())
                                + ". Check the user name and the password."
                        : server.place() + " needs a password for " + Words.quoted(server.user()) + ".");
        this.oneWasTried = oneWasTried;
    }

    public boolean oneWasTried() {
        return oneWasTried;
    }
}
