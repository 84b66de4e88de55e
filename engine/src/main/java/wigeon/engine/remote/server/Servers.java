package wigeon.engine.remote.server;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;

/** The servers that the user has agreed to connect to in this run. No other is ever reached. Any thread may call it. */
public final class Servers {
    private final Database database;
    private final Map<Server, ServerLink> links = new ConcurrentHashMap<>();

    private final List<Consumer<ServerLink>> watchers = new CopyOnWriteArrayList<>();

    public Servers(Database database) {
        this.database = database;
    }

    /** Notes the agreement, with the secret, which stays in memory. It does not connect. */
    public ServerLink agree(Login login) {
        ServerLink link = links.computeIfAbsent(
                login.server().reach(),
                server -> new ServerLink(
                        database, login, changed -> watchers.forEach(watcher -> watcher.accept(changed))));
        link.use(login);
        return link;
    }

    /** Agrees once the login has been seen to work. */
    public ServerLink signIn(Login login, Job job) {
        ServerConnection.with(login, job, connection -> connection.rows("SELECT 1"));
        ServerLink link = agree(login);
        link.startEdition();
        return link;
    }

    /** Tells, on any thread, of each link whose {@link ServerLink#edition} changes, until what it returns is run. */
    public Runnable watch(Consumer<ServerLink> watcher) {
        watchers.add(watcher);
        return () -> watchers.remove(watcher);
    }

    public Optional<ServerLink> find(Server server) {
        return Optional.ofNullable(links.get(server.reach()));
    }

    public ServerLink link(Server server) {
        return find(server).orElseThrow(() -> new NotConnected(server));
    }
}
