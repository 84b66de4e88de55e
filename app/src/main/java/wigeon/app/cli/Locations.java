package wigeon.app.cli;

import java.io.Console;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import wigeon.engine.Engine;
import wigeon.engine.disk.AddressText;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.LocalNames;
import wigeon.engine.remote.download.Address;
import wigeon.engine.remote.download.Download;
import wigeon.engine.remote.download.DownloadCache;
import wigeon.engine.remote.download.DownloadPlan;
import wigeon.engine.remote.download.Store;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.PasswordNeeded;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.ServerConnection;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.remote.server.ServerLink;
import wigeon.engine.remote.server.Servers;
import wigeon.engine.remote.server.Table;
import wigeon.engine.remote.server.TableCopy;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.words.Words;

/** Turns a command's PATH argument into something on this machine. */
final class Locations {
    private final Engine engine;
    private final Terminal terminal;
    private final Map<String, String> environment;

    Locations(Engine engine, Terminal terminal, Map<String, String> environment) {
        this.engine = engine;
        this.terminal = terminal;
        this.environment = environment;
    }

    /** Local data, and the table to read within it. */
    record Found(Path path, @Nullable String table) {}

    static Found find(String location, @Nullable String table, Engine engine, Terminal terminal) {
        return new Locations(engine, terminal, System.getenv()).find(location, table);
    }

    Found find(String location, @Nullable String table) {
        // A script's variable that was never set would otherwise open the whole working folder.
        if (location.isEmpty()) {
            throw new Problem("The path is empty. Name a file or folder, or “.” for this folder.");
        }
        if (Login.isAddress(location)) {
            return new Found(copy(signIn(Login.parse(location, environment)), table), null);
        }
        if (Address.isAddress(location)) {
            return new Found(download(Address.of(location, environment)), table);
        }
        if (AddressText.isAddress(location)) {
            throw new Problem(
                    "Wigeon cannot open the address " + Words.quoted(AddressText.shown(location))
                            + ". It opens files, folders, and addresses that start with postgresql://, trino://, s3:// or https://.");
        }
        return new Found(Path.of(location), table);
    }

    /** Agrees to connect to a server and to fetch whatever the work needs, and gives the login that it took. */
    Login signIn(Login login) {
        Servers servers = engine.sources().servers();
        ServerLink link;
        try {
            link = terminal.withProgress(job -> servers.signIn(login, job));
        } catch (PasswordNeeded needed) {
            Login typed = ask(login.server(), needed);
            link = terminal.withProgress(job -> servers.signIn(typed, job));
        }
        link.fetchUnasked();
        return link.login();
    }

    /** Likewise, for a server that a project names. */
    void signIn(Server server) {
        if (engine.sources().servers().find(server).isEmpty()) {
            signIn(Login.of(server, "", environment));
        }
    }

    /** The table at an address, to be left where it is. */
    SourceSpec onServer(String address, @Nullable String table) {
        Login login = signIn(Login.parse(address, environment));
        return SourceSpec.on(login.server(), table(login, table).fullName());
    }

    private Table table(Login login, @Nullable String wanted) {
        if (wanted != null) {
            return terminal.withProgress(
                    job -> ServerConnection.with(login, job, connection -> connection.find(wanted)));
        }
        List<Table> tables = terminal.withProgress(job -> ServerConnection.with(login, job, ServerConnection::tables));
        Table first = Table.find(tables, null);
        if (tables.size() > 1) {
            terminal.notice("Read " + Words.quoted(first.label()) + ", the first of "
                    + Words.count(tables.size(), "table") + ". Choose another with --table.");
        }
        return first;
    }

    private Login ask(Server server, PasswordNeeded needed) {
        if (needed.oneWasTried()) {
            throw needed;
        }
        Console console = terminal.interactive() ? System.console() : null;
        char[] typed =
                console == null ? null : console.readPassword("Password for %s on %s: ", server.user(), server.place());
        if (typed == null) {
            throw new Problem(needed.getMessage()
                    + (server.kind() == ServerKind.TRINO
                            ? " Put it in the variable TRINO_PASSWORD or TRINO_TOKEN."
                            : " Put it in your pgpass file, or in the variable PGPASSWORD."));
        }
        return Login.of(server, new String(typed), environment);
    }

    /** The copy lies in the scratch folder, so it is gone when the command ends. */
    private Path copy(Login login, @Nullable String wanted) {
        Table table = table(login, wanted);
        Path file = engine.database()
                .scratch()
                .resolve(UUID.randomUUID().toString())
                .resolve(LocalNames.safe(table.label() + ".parquet"));
        terminal.withProgress(job -> ServerConnection.with(
                        login,
                        job,
                        connection -> new TableCopy(engine.database(), connection).copy(table, List.of(), file, job)))
                .remarks()
                .forEach(terminal::notice);
        return file;
    }

    /** The download is kept in the cache folder, so that the next command fetches only what has changed. */
    private Path download(Address address) {
        Path folder = DownloadCache.in(engine.sources().cache()).folderFor(address);
        try (Store store = address.store(environment)) {
            DownloadPlan plan = DownloadPlan.of(address, terminal.withProgress(store::list), List.of(""), folder);
            terminal.notice(
                    plan.wanted().isEmpty()
                            ? "Nothing to download: " + folder + " is up to date."
                            : "Downloading " + Words.count(plan.wanted().size(), "file")
                                    + (plan.bytes() > 0 ? " (" + Words.size(plan.bytes()) + ")" : "") + " to "
                                    + folder + ".");
            terminal.withProgress(new Download(store, plan)::run).forEach(terminal::notice);
            return plan.data();
        }
    }
}
