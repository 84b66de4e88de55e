package wigeon.app;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import wigeon.app.cli.Terminal;
import wigeon.app.cli.WigeonCommand;
import wigeon.engine.os.OperatingSystem;
import wigeon.engine.remote.HttpConnections;

/** The main class. It must not extend Application, or Java would insist on JavaFX being on the module path. */
public final class Launcher {
    private Launcher() {}

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    public static void main(String[] arguments) {
        // Charts use AWT only to measure and draw. Its own event loop would fight JavaFX's on a Mac.
        System.setProperty("java.awt.headless", "true");
        OperatingSystem system = OperatingSystem.current();
        system.refusalOf(System.getProperty("os.arch")).ifPresent(refusal -> {
            System.err.println(refusal);
            System.exit(1);
        });
        HttpConnections.followSystemProxy();
        Home home = Home.ofThisUser();
        Log.start(home.log());
        PrintStream out = new PrintStream(
                new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16),
                false,
                StandardCharsets.UTF_8);
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        Terminal terminal = new Terminal(out, err, System.console() != null);
        System.exit(WigeonCommand.run(
                system.usesCodePages() ? WindowsConsole.useUnicode(arguments) : arguments,
                terminal,
                () -> home.startEngine(SettingsFile.load(home).limits(home)),
                paths -> WigeonApplication.launch(home, paths)));
    }
}
