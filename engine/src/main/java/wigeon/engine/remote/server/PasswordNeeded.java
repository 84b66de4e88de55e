package wigeon.engine.remote.server;

import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/** The server wants a password, or a different one. */
public final class PasswordNeeded extends Problem {
    private final Server server;
    private final boolean oneWasTried;

    PasswordNeeded(Server server, boolean oneWasTried) {
        super(
                oneWasTried
                        ? server.place() + " did not accept the "
                                + server.kind().secret() + " for " + Words.quoted(server.user())
                                + ". Check the user name and the "
                                + server.kind().secret() + "."
                        : server.place() + " needs a " + server.kind().secret() + " for " + Words.quoted(server.user())
                                + ".");
        this.server = server;
        this.oneWasTried = oneWasTried;
    }

    public Server server() {
        return server;
    }

    public boolean oneWasTried() {
        return oneWasTried;
    }
}
