package wigeon.engine.remote;

import java.util.Locale;
import java.util.regex.Pattern;

/** Turns names chosen by a server into file names that mean the same, harmless thing on every system. */
public final class LocalNames {
    private static final Pattern UNSAFE = Pattern.compile(
            "[\\x00-\\x1f\\x7f<>:\"/\\\\|?*]|[. ]$|^(?=(?:con|prn|aux|nul|com\\d|lpt\\d)(?:\\.|$)).",
            Pattern.CASE_INSENSITIVE);

    private LocalNames() {}

    /** Escapes as hive folders do, so that {@code time=10:30} still reads as 10:30, and ".." is only a name. */
    public static String safe(String name) {
        return UNSAFE.matcher(name)
                .replaceAll(match ->
                        String.format(Locale.ROOT, "%%%02X", (int) match.group().charAt(0)));
    }
}
