package wigeon.app;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import com.sun.jna.ptr.IntByReference;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import wigeon.engine.disk.Installation;

/** Unicode on Windows, where Java's launchers pass arguments through a code page, and the console uses another. */
final class WindowsConsole {
    private static final int UTF_8 = 65001;

    private WindowsConsole() {}

    /** Returns the arguments as they were typed. */
    static String[] useUnicode(String[] given) {
        try {
            // Java sets these only for a stream that goes to a console.
            if (System.getProperty("sun.stdout.encoding") != null
                    || System.getProperty("sun.stderr.encoding") != null) {
                printInUtf8();
            }
            return given.length == 0
                    ? given
                    : restore(List.of(given), commandLine(), System.getProperty(Installation.LAUNCHER) != null)
                            .toArray(String[]::new);
        } catch (LinkageError nativeCodeBlocked) {
            Logger.getLogger("wigeon").log(Level.WARNING, "Could not ask Windows for Unicode", nativeCodeBlocked);
            return given;
        }
    }

    /** Counting from the end would not do: Java takes the "??" that it made for a pattern, and expands it. */
    static List<String> restore(List<String> given, List<String> commandLine, boolean packaged) {
        int jar = commandLine.indexOf("-jar");
        if (!packaged && jar < 0) {
            return given;
        }
        List<String> typed =
                commandLine.subList(Math.min(packaged ? 1 : jar + 2, commandLine.size()), commandLine.size());
        return String.join("", typed).chars().anyMatch(letter -> letter > 127) ? typed : given;
    }

    private static List<String> commandLine() {
        Pointer line = function("kernel32", "GetCommandLineW").invokePointer(new Object[0]);
        IntByReference count = new IntByReference();
        Pointer words = function("shell32", "CommandLineToArgvW")
                .invokePointer(new Object[] {new WString(line.getWideString(0)), count});
        return words == null ? List.of() : List.of(words.getWideStringArray(0, count.getValue()));
    }

    private static void printInUtf8() {
        int before = function("kernel32", "GetConsoleOutputCP").invokeInt(new Object[0]);
        Function set = function("kernel32", "SetConsoleOutputCP");
        set.invokeInt(new Object[] {UTF_8});
        // The console outlives this program.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> set.invokeInt(new Object[] {before})));
    }

    private static Function function(String library, String name) {
        return NativeLibrary.getInstance(library).getFunction(name);
    }
}
