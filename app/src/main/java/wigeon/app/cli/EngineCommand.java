package wigeon.app.cli;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Audit;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.relation.Relation;
import wigeon.engine.source.SourceSpec;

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

    @CommandLine.Option(names = "--connect", description = "Let a project reach the network share that it names.")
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
        Locations.Found found = Locations.find(location, table, engine, terminal);
        if (!ProjectFile.isProject(found.path())) {
            return Project.of(withOptions(SourceSpec.of(found.path()).withTable(found.table())));
        }
        Project project = ProjectFile.load(found.path(), share -> connect);
        return project.withSource(
                withOptions(table == null ? project.source() : project.source().withTable(table)));
    }

    /** The project's steps on other data. */
    final Project swapped(Project project, String location, Engine engine, Terminal terminal) {
        Locations.Found found = Locations.find(location, table, engine, terminal);
        if (ProjectFile.isProject(found.path())) {
            throw new Problem(found.path().getFileName()
                    + " is a project, where data is needed. Convert it to a file first, then name that file.");
        }
        return project.withSource(
                withOptions(project.source().swappedFor(List.of(found.path())).withTable(found.table())));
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
