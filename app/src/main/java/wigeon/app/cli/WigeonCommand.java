package wigeon.app.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import wigeon.engine.Engine;
import wigeon.engine.disk.AddressText;
import wigeon.engine.problem.Problem;
import wigeon.engine.problem.Unexpected;

/** The {@code wigeon} command. By itself it opens the window. */
@CommandLine.Command(
        name = "wigeon",
        description = "Opens the window on data or a .wigeon project. The commands below need no display.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = WigeonCommand.Version.class,
        subcommands = {
            SchemaCommand.class,
            QueryCommand.class,
            RunCommand.class,
            CodeCommand.class,
            ReportCommand.class,
            ConvertCommand.class,
            CompareCommand.class
        })
public final class WigeonCommand implements Runnable {
    private final Terminal terminal;
    private final Supplier<Engine> engines;
    private final Consumer<List<Path>> window;

    @CommandLine.Parameters(
            paramLabel = "PATH",
            arity = "0..*",
            description = "A data file, a folder of them, or a project.")
    private List<String> paths = List.of();

    private WigeonCommand(Terminal terminal, Supplier<Engine> engines, Consumer<List<Path>> window) {
        this.terminal = terminal;
        this.engines = engines;
        this.window = window;
    }

    /** Returns the exit code: 0, 1 for a failure, 2 for arguments that make no sense. */
    public static int run(
            String[] arguments, Terminal terminal, Supplier<Engine> engines, Consumer<List<Path>> window) {
        CommandLine command = new CommandLine(new WigeonCommand(terminal, engines, window))
                .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((failure, given) -> {
                    terminal.tell(withoutSecrets(failure.getMessage(), arguments) + ". See “"
                            + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help”.");
                    return 2;
                })
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    Problem problem = Unexpected.explain(failure);
                    terminal.tell(withoutSecrets(
                            problem.getMessage() + (problem instanceof Unexpected ? " (" + failure + ")" : ""),
                            arguments));
                    return 1;
                });
        int code = command.execute(arguments);
        terminal.out().flush();
        return code;
    }

    private static String withoutSecrets(@Nullable String message, String[] arguments) {
        String shown = String.valueOf(message);
        for (String argument : arguments) {
            String value = argument.replaceFirst("^-[\\w-]+=", "");
            shown = shown.replace(value, AddressText.shown(value));
        }
        return shown;
    }

    @Override
    public void run() {
        if (paths.stream().anyMatch(AddressText::isAddress)) {
            throw new Problem(
                    "The window opens addresses from its File menu, so that it can ask before connecting. Start Wigeon without the address.");
        }
        window.accept(paths.stream().map(Path::of).toList());
    }

    Engine startEngine() {
        return engines.get();
    }

    Terminal terminal() {
        return terminal;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Wigeon "
                        + Objects.requireNonNullElse(
                                WigeonCommand.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
