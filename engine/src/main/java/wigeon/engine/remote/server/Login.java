package wigeon.engine.remote.server;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wigeon.engine.problem.Problem;

/**
 * A server with the secret to try.
 *
 * @param password without one, PostgreSQL's driver looks in the user's pgpass file
 * @param token for Trino, in place of a password
 * @param environment the variables, for the certificates that they name
 */
public record Login(Server server, Optional<String> password, Optional<String> token, Map<String, String> environment) {
    // The password runs to the last "@", as people often leave one in it unescaped.
    private static final Pattern ADDRESS = Pattern.compile(
            "(?i)(?:postgres(?:ql)?|trino)://(?:(?<user>[^:/?]*)(?::(?!.*[?&]password=)(?<password>.*))?@)?"
                    + "(?<host>\\[[^]]*]|[^:/?@]*)(?::(?<port>\\d{1,5}))?(?:/(?<database>[^?@]*))?(?:\\?(?<settings>.*))?",
            Pattern.DOTALL);
    private static final int UNENCRYPTED_TRINO_PORT = 8080;

    public static boolean isAddress(String text) {
        return text.strip().matches("(?is)(postgres(ql)?|trino):/.*");
    }

    /**
     * Reads {@code postgresql://user@host:port/database} or {@code trino://user@host:port/catalogue}. No message repeats
     * any of it, as it may hold a password.
     */
    public static Login parse(String address, Map<String, String> environment) {
        boolean trino = address.strip().toLowerCase(Locale.ROOT).startsWith("trino");
        Matcher parts = ADDRESS.matcher(address.strip());
        if (!parts.matches() || (trino && part(parts, "database").orElse("").contains("/"))) {
            throw new Problem(
                    trino
                            ? "A Trino address looks like trino://user@host:443/catalogue."
                            : "A PostgreSQL address looks like postgresql://user@host:5432/database.");
        }
        Optional<String> password = part(parts, "password");
        String sslMode = trino ? Server.VERIFIED : environment.getOrDefault("PGSSLMODE", Server.USUAL_SSL_MODE);
        for (String setting :
                Objects.requireNonNullElse(parts.group("settings"), "").split("&")) {
            if (!trino && setting.startsWith("sslmode=")) {
                sslMode = setting.substring("sslmode=".length());
            } else if (trino && setting.matches("(?i)SSL=(true|false)")) {
                sslMode = setting.matches("(?i).*false") ? Server.UNENCRYPTED : Server.VERIFIED;
            } else if (setting.startsWith("password=")) {
                password = Optional.of(decoded(setting.substring("password=".length())));
            } else if (!setting.isEmpty()) {
                throw new Problem((trino
                                ? "A Trino address may carry no setting but SSL=false."
                                : "A PostgreSQL address may carry no setting but sslmode.")
                        + " Remove the others after “?”.");
            }
        }
        ServerKind kind = trino ? ServerKind.TRINO : ServerKind.POSTGRESQL;
        String local = System.getProperty("user.name");
        String user = part(parts, "user").orElse(trino ? local : environment.getOrDefault("PGUSER", local));
        Server server = new Server(
                kind,
                part(parts, "host").orElse("localhost"),
                part(parts, "port").map(Integer::parseInt).orElse(usualPort(kind, sslMode)),
                part(parts, "database").orElse(trino ? "" : user),
                user,
                sslMode);
        return of(server, password.orElse(""), environment);
    }

    public static int usualPort(ServerKind kind, String sslMode) {
        return kind == ServerKind.TRINO && sslMode.equals(Server.UNENCRYPTED)
                ? UNENCRYPTED_TRINO_PORT
                : kind.usualPort();
    }

    /** An empty password means none was typed, so that the variables of that kind of server supply the secret. */
    public static Login of(Server server, String typed, Map<String, String> environment) {
        if (!typed.isEmpty()) {
            return new Login(server, Optional.of(typed), Optional.empty(), environment);
        }
        Function<String, Optional<String>> variable =
                name -> Optional.ofNullable(environment.get(name)).filter(text -> !text.isEmpty());
        if (server.kind() == ServerKind.POSTGRESQL) {
            return new Login(server, variable.apply("PGPASSWORD"), Optional.empty(), environment);
        }
        Optional<String> token = variable.apply("TRINO_TOKEN");
        return server.sslMode().equals(Server.UNENCRYPTED)
                ? new Login(server, Optional.empty(), Optional.empty(), environment)
                : new Login(
                        server, variable.apply("TRINO_PASSWORD").filter(any -> token.isEmpty()), token, environment);
    }

    /** With a typed token in place of any other secret, unless it is empty. */
    public Login withToken(String typed) {
        return typed.isBlank() ? this : new Login(server, Optional.empty(), Optional.of(typed.strip()), environment);
    }

    public Login in(String database) {
        return new Login(server.in(database), password, token, environment);
    }

    boolean hasSecret() {
        return password.isPresent() || token.isPresent();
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
