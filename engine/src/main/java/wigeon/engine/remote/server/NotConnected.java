package wigeon.engine.remote.server;

import wigeon.engine.problem.Problem;

/** A project names a server that the user has not agreed to connect to. */
public final class NotConnected extends Problem {
    private final Server server;

    public NotConnected(Server server) {
        super("Wigeon has not connected to " + server.place() + ", where this data is.");
        this.server = server;
    }

    public Server server() {
        return server;
    }
}
