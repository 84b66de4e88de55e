package wigeon.app.cli;

import java.io.Console;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import wigeon.engine.Engine;
import wigeon.engine.disk.AddressText;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.LocalNames;
import wigeon.engine.remote.download.Address;
import wigeon.engine.remote.download.Download;
import wigeon.engine.remote.download.DownloadCache;
import wigeon.engine.remote.download.DownloadPlan;
import wigeon.engine.remote.download.Store;
import wigeon.engine.remote.postgres.Login;
import wigeon.engine.remote.postgres.PasswordNeeded;
import wigeon.engine.remote.postgres.Postgres;
import wigeon.engine.remote.postgres.Server;
import wigeon.engine.remote.postgres.Table;
import wigeon.engine.remote.postgres.TableCopy;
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
            return new Found(copy(Login.parse(location, environment), table), null);
        }
        if (Address.isAddress(location)) {
            return new Found(download(Address.of(location, environment)), table);
        }
        if (AddressText.isAddress(location)) {
            throw new Problem("Wigeon cannot open the address " + Words.quoted(AddressText.shown(location))
                    + ". It opens files, folders, and addresses that start with postgresql://, s3:// or https://.");
        }
        return new Found(Path.of(location), table);
    }

    private Path copy(Login login, @Nullable String table) {
        List<String> notices = new ArrayList<>();
        Path file;
        try {
            file = terminal.withProgress(job -> copy(login, table, notices, job));
        } catch (PasswordNeeded needed) {
            Login typed = ask(login.server(), needed);
            file = terminal.withProgress(job -> copy(typed, table, notices, job));
        }
        notices.forEach(terminal::notice);
        return file;
    }

    private Login ask(Server server, PasswordNeeded needed) {
        if (needed.oneWasTried()) {
            throw needed;
        }
        Console console = terminal.interactive() ? System.console() : null;
        char[] typed =
                console == null ? null : console.readPassword("Password for %s on %s: ", server.user(), server.place());
        if (typed == null) {
            throw new Problem(needed.getMessage() + " Put it in your pgpass file, or in the variable PGPASSWORD.");
        }
        return Login.of(server, new String(typed), environment);
    }

    /** The copy lies in the scratch folder, so it is gone when the command ends. */
    private Path copy(Login login, @Nullable String wanted, List<String> notices, Job job) {
        try (Postgres postgres = Postgres.connect(login, job)) {
            List<Table> tables = postgres.tables();
            Table table = Table.find(tables, wanted);
            if (wanted == null && tables.size() > 1) {
                notices.add("Read " + Words.quoted(table.label()) + ", the first of "
                        + Words.count(tables.size(), "table") + ". Choose another with --table.");
            }
            Path file = engine.database()
                    .scratch()
                    .resolve(UUID.randomUUID().toString())
                    .resolve(LocalNames.safe(table.label() + ".parquet"));
            notices.addAll(new TableCopy(engine.database(), postgres)
                    .copy(table, List.of(), file, job)
                    .remarks());
            return file;
        }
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
