package wigeon.engine.remote.postgres;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wigeon.engine.problem.Problem;

/** A server with the password to try. Without one, the driver looks in the user's pgpass file. */
public record Login(Server server, Optional<String> password) {
    // The password runs to the last "@", as people often leave one in it unescaped.
    private static final Pattern ADDRESS = Pattern.compile(
            "(?i)postgres(?:ql)?://(?:(?<user>[^:/?]*)(?::(?!.*[?&]password=)(?<password>.*))?@)?"
                    + "(?<host>\\[[^]]*]|[^:/?@]*)(?::(?<port>\\d{1,5}))?(?:/(?<database>[^?@]*))?(?:\\?(?<settings>.*))?",
            Pattern.DOTALL);

    public static boolean isAddress(String text) {
        return text.strip().matches("(?is)postgres(ql)?:/.*");
    }

    /** Reads {@code postgresql://user@host:port/database}. No message repeats any of it, as it may hold a password. */
    public static Login parse(String address, Map<String, String> environment) {
        Matcher parts = ADDRESS.matcher(address.strip());
        if (!parts.matches()) {
            throw new Problem("A PostgreSQL address looks like postgresql://user@host:5432/database.");
        }
        Optional<String> password = part(parts, "password");
        String sslMode = environment.getOrDefault("PGSSLMODE", Server.USUAL_SSL_MODE);
        for (String setting :
                Objects.requireNonNullElse(parts.group("settings"), "").split("&")) {
            if (setting.startsWith("sslmode=")) {
                sslMode = setting.substring("sslmode=".length());
            } else if (setting.startsWith("password=")) {
                password = Optional.of(decoded(setting.substring("password=".length())));
            } else if (!setting.isEmpty()) {
                throw new Problem(
                        "A PostgreSQL address may carry no setting but sslmode. Remove the others after “?”.");
            }
        }
        String user = part(parts, "user").orElse(environment.getOrDefault("PGUSER", System.getProperty("user.name")));
        Server server = new Server(
                part(parts, "host").orElse("localhost"),
                part(parts, "port").map(Integer::parseInt).orElse(Server.USUAL_PORT),
                part(parts, "database").orElse(user),
                user,
                sslMode);
        return of(server, password.orElse(""), environment);
    }

    /** An empty password means none was typed, so that PGPASSWORD or the pgpass file supplies it. */
    public static Login of(Server server, String typed, Map<String, String> environment) {
        String password = typed.isEmpty() ? environment.getOrDefault("PGPASSWORD", "") : typed;
        return new Login(server, Optional.of(password).filter(text -> !text.isEmpty()));
    }

    private static Optional<String> part(Matcher parts, String name) {
        return Optional.ofNullable(parts.group(name))
                .filter(text -> !text.isEmpty())
                .map(Login::decoded);
    }

    private static String decoded(String text) {
        return URLDecoder.decode(
                text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    @Override
    public String toString() {
        return server.toString();
    }
}
