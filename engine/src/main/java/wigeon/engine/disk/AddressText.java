package wigeon.engine.disk;

import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wigeon.engine.problem.Problem;

/** Tells the address of a server from a path, which it must never be taken for: it can hold a password. */
public final class AddressText {
    private static final String SCHEME = "jdbc:[a-z0-9]*:?|[a-z][a-z0-9+.-]+://|(postgres(ql)?|trino):/";

    /** Also a list of settings, as in "host=db password=x". */
    private static final Pattern ADDRESS = Pattern.compile(
            "(?is)\\s*((" + SCHEME + ").*|(?=.*(host|server|user|dbname|dsn|uid) ?=)[^/\\\\]*?(password|pwd) ?=.*)");

    private AddressText() {}

    public static boolean isAddress(String text) {
        return ADDRESS.matcher(text).matches();
    }

    /** The text as it may be shown. Only for a plain address is it known where the secrets end. */
    public static String shown(String text) {
        Matcher address = ADDRESS.matcher(text);
        if (!address.matches()) {
            return text;
        }
        String scheme = Objects.requireNonNullElse(address.group(2), "");
        return scheme.matches("(?i)(postgres(ql)?|trino|s3a?|https?)://")
                ? text.replaceFirst("(?s)(://[^:/]*):.*@", "$1@").replaceFirst("(?s)\\?.*", "")
                : scheme + "…";
    }

    /** The path of something to write. */
    public static Path destination(String text) {
        if (isAddress(text)) {
            throw new Problem(shown(text)
                    + " is an address, and Wigeon saves only on this computer. Name a file or folder, then upload it.");
        }
        return Path.of(text);
    }
}
