package wigeon.app.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Audit;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.DataSwap;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.project.ProjectTable;
import wigeon.engine.query.ServerWork;
import wigeon.engine.relation.Relation;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.Server;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.sql.Query;

/** A command that needs the engine, for as long as it runs. */
abstract class EngineCommand implements Runnable {
    @SuppressWarnings("NullAway.Init")
    @CommandLine.ParentCommand
    private WigeonCommand parent;

    @CommandLine.Option(
            names = "--table",
            paramLabel = "NAME",
            description = "The sheet or database table to read (default: the first).")
    private @Nullable String table;

    @CommandLine.Option(
            names = "--result",
            paramLabel = "NAME",
            description = "The project's table to use (default: the last).")
    private @Nullable String result;

    @CommandLine.Option(
            names = "--connect",
            description = "Let a project reach the server or network share that it names.")
    private boolean connect;

    @CommandLine.Option(
            names = "--stray-files",
            description = "In a folder that Wigeon wrote, also read the files that it did not.")
    private boolean strayFiles;

    @CommandLine.Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of a text file, such as windows-1252 (default: found from its bytes).")
    private @Nullable String encoding;

    @Override
    public final void run() {
        try (Engine engine = parent.startEngine()) {
            run(engine, parent.terminal());
        }
    }

    abstract void run(Engine engine, Terminal terminal);

    /** The project at a path, or one without steps for data at a path or address. */
    final Project project(String location, Engine engine, Terminal terminal) {
        return project(location, List.of(), engine, terminal);
    }

    /** The same, on the data that each {@code --source} names. */
    final Project project(String location, List<String> sources, Engine engine, Terminal terminal) {
        Project project = loaded(location, sources, engine, terminal);
        Stream<Server> servers = DataSwap.uses(project).flatMap(data -> Stream.ofNullable(data.server()));
        if (connect) {
            servers.forEach(new Locations(engine, terminal, System.getenv())::signIn);
            return project;
        }
        Stream.concat(Stream.of(project.table()), project.drawnOn(project.current()).stream())
                .flatMap(ProjectTable::sources)
                .flatMap(
                        source -> source instanceof SourceSpec data ? Stream.ofNullable(data.server()) : Stream.empty())
                .filter(server -> engine.sources().servers().find(server).isEmpty())
                .findFirst()
                .ifPresent(server -> {
                    throw new Problem(
                            "This project reads data from " + server.kind().label() + ": " + server.description()
                                    + ". If you know that server, add --connect.");
                });
        return project;
    }

    private Project loaded(String location, List<String> sources, Engine engine, Terminal terminal) {
        Locations.Found found = Locations.find(location, table, engine, terminal);
        boolean saved = ProjectFile.isProject(found.path());
        Project project =
                saved ? ProjectFile.load(found.path(), share -> connect) : Project.of(SourceSpec.of(found.path()));
        String shown = project.table(Objects.requireNonNullElse(result, project.current()))
                .name();
        Project main = project.showing(project.tables().get(0).name());
        if (sources.isEmpty()) {
            SourceSpec source =
                    found.table() == null ? main.source() : main.source().withTable(found.table());
            return main.withSource(withOptions(source)).showing(shown);
        }
        return swapped(
                project.showing(shown),
                sources.stream()
                        .map(text -> SourceOptions.Swap.parse(text, main))
                        .toList(),
                engine,
                terminal);
    }

    /** The project's steps on other data. {@code --table} is about the first use of the first data that is swapped. */
    final Project swapped(Project project, List<SourceOptions.Swap> swaps, Engine engine, Terminal terminal) {
        Map<List<Path>, List<Path>> paths = new HashMap<>();
        Map<SourceSpec, String> tables = new HashMap<>();
        Map<List<Path>, SourceSpec> remote = new HashMap<>();
        Locations locations = new Locations(engine, terminal, System.getenv());
        for (SourceOptions.Swap swap : swaps) {
            String wanted = paths.isEmpty() ? table : null;
            if (Login.isAddress(swap.location()) && runsOnServers()) {
                remote.put(swap.old(), locations.onServer(swap.location(), wanted));
            }
            Locations.Found found = Optional.ofNullable(remote.get(swap.old()))
                    .map(data -> new Locations.Found(data.paths().get(0), null))
                    .orElseGet(() -> locations.find(swap.location(), wanted));
            if (ProjectFile.isProject(found.path())) {
                throw new Problem(found.path().getFileName()
                        + " is a project, where data is needed. Convert it to a file first, then name that file.");
            }
            if (paths.put(swap.old(), List.of(found.path())) != null) {
                throw new Problem("Two --source options would swap "
                        + swap.old().get(0).getFileName() + ". Write each as OLD=NEW, with a different OLD.");
            }
            Optional.ofNullable(found.table())
                    .ifPresent(name -> DataSwap.uses(project)
                            .filter(data -> data.paths().containsAll(swap.old()))
                            .limit(1)
                            .forEach(data -> tables.put(data, name)));
        }
        DataSwap done = terminal.withProgress(job -> DataSwap.of(
                project,
                paths,
                (old, data) -> Optional.ofNullable(remote.get(old.paths()))
                        .map(other -> old.swappedFor(Objects.requireNonNull(other.server()), other.table()))
                        .orElseGet(() -> withOptions(tables.containsKey(old) ? data.withTable(tables.get(old)) : data)),
                engine.sources(),
                job));
        done.remarks().forEach(terminal::notice);
        return done.project();
    }

    /** False for a command that needs files, so that a server's table is copied for it. */
    boolean runsOnServers() {
        return true;
    }

    private SourceSpec withOptions(SourceSpec source) {
        SourceSpec read = encoding == null ? source : source.withReading(options -> options.withEncoding(encoding));
        return strayFiles ? read.allowingStrays(List.of(SourceSpec.ANY_FILE)) : read;
    }

    /** Checks the project's data, prints what there is to say about it, and compiles the steps. */
    static Plan checkedPlan(Project project, Engine engine, Terminal terminal) {
        Plan plan = terminal.withProgress(job -> engine.planner().plan(project.pipelines(), job));
        plan.datasets().forEach(terminal::notices);
        plan.notes().forEach(terminal::notice);
        return plan;
    }

    /** The plan's result, once its checks have passed and any doubts about it have been printed. */
    static Relation audited(Plan plan, Engine engine, Terminal terminal) {
        terminal.withProgress(job -> engine.sources()
                        .reading(plan.datasets(), job, () -> Audit.doubts(plan, engine.database(), job)))
                .forEach(terminal::notice);
        return plan.finished();
    }

    /** The {@link #audited} result, with whatever it needs from servers fetched. */
    static Query rows(Plan plan, Engine engine, Terminal terminal) {
        Relation result = audited(plan, engine, terminal);
        return SqlRenderer.render(terminal.withProgress(job -> ServerWork.fetched(result, job)));
    }

    /** Prints the rows of a SELECT as CSV. The last are held back until the files are known not to have changed. */
    static void print(Plan plan, Engine engine, Function<Session, CsvPrinter> rows) {
        Job job = new Job();
        try (Session session = engine.database().session(job)) {
            engine.sources()
                    .reading(plan.datasets(), job, () -> rows.apply(session))
                    .finish();
        }
    }
}
