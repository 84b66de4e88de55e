package wigeon.engine.remote.server;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import wigeon.engine.problem.Problem;

/**
 * A database on a server, and whom to sign in as. It never holds a secret, so it can be shown and stored.
 *
 * @param database on Trino the catalogue, which is empty until one is chosen
 * @param sslMode one of libpq's values for whether to encrypt and whom to trust; Trino has only the two named here
 */
public record Server(ServerKind kind, String host, int port, String database, String user, String sslMode) {
    public static final String USUAL_SSL_MODE = "prefer";
    public static final String UNENCRYPTED = "disable";
    public static final String VERIFIED = "verify-full";
    private static final List<String> SSL_MODES =
            List.of(UNENCRYPTED, "allow", USUAL_SSL_MODE, "require", "verify-ca", VERIFIED);
    // Anything looser could smuggle a second host or driver settings into the JDBC address.
    private static final Pattern HOST = Pattern.compile("[\\w.-]+|\\[[0-9A-Fa-f:.]+]");

    public Server {
        // The notes in older copies name no kind.
        kind = Objects.requireNonNullElse(kind, ServerKind.POSTGRESQL);
        if (!HOST.matcher(host).matches()) {
            throw new Problem("The server must be a name such as db.example.org, or an IP address.");
        }
        if (port < 1 || port > 65_535) {
            throw new Problem("The port must be a number from 1 to 65535. " + kind.label() + "'s usual one is "
                    + kind.usualPort() + ".");
        }
        if (kind == ServerKind.POSTGRESQL && (database.isEmpty() || user.isEmpty())) {
            throw new Problem("Name the database and the user to sign in as.");
        }
        if (user.isEmpty()) {
            throw new Problem("Name the user to sign in as.");
        }
        List<String> modes = kind == ServerKind.TRINO ? List.of(UNENCRYPTED, VERIFIED) : SSL_MODES;
        if (!modes.contains(sslMode)) {
            throw new Problem("sslmode must be one of " + String.join(", ", modes) + ".");
        }
    }

    /** "db.example.org", with the port if it is not the usual one. */
    public String place() {
        return port == kind.usualPort() ? host : host + ":" + port;
    }

    /** "shop on db.example.org, as ann". */
    public String description() {
        return (database.isEmpty() ? "" : database + " on ") + place() + ", as " + user;
    }

    public Server in(String otherDatabase) {
        return new Server(kind, host, port, otherDatabase, user, sslMode);
    }

    /** What one query can reach: on Trino, all the catalogues. */
    Server reach() {
        return kind == ServerKind.TRINO ? in("") : this;
    }

    String jdbcAddress() {
        return switch (kind) {
            case POSTGRESQL ->
                "jdbc:postgresql://" + host + ":" + port + "/" + URLEncoder.encode(database, StandardCharsets.UTF_8);
            case TRINO -> "jdbc:trino://" + host + ":" + port;
        };
    }
}
