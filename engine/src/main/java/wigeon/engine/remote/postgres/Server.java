package wigeon.engine.remote.postgres;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import wigeon.engine.problem.Problem;

/**
 * A PostgreSQL database and whom to sign in as. It never holds a password, so it can be shown and stored.
 *
 * @param sslMode one of libpq's values for whether to encrypt and whom to trust
 */
public record Server(String host, int port, String database, String user, String sslMode) {
    public static final int USUAL_PORT = 5432;
    public static final String USUAL_SSL_MODE = "prefer";
    private static final List<String> SSL_MODES =
            List.of("disable", "allow", "prefer", "require", "verify-ca", "verify-full");
    // Anything looser could smuggle a second host or driver settings into the JDBC address.
    private static final Pattern HOST = Pattern.compile("[\\w.-]+|\\[[0-9A-Fa-f:.]+]");

    public Server {
        if (!HOST.matcher(host).matches()) {
            throw new Problem("The server must be a name such as db.example.org, or an IP address.");
        }
        if (port < 1 || port > 65_535) {
            throw new Problem("The port must be a number from 1 to 65535. PostgreSQL's usual one is 5432.");
        }
        if (database.isEmpty() || user.isEmpty()) {
            throw new Problem("Name the database and the user to sign in as.");
        }
        if (!SSL_MODES.contains(sslMode)) {
            throw new Problem("sslmode must be one of " + String.join(", ", SSL_MODES) + ".");
        }
    }

    /** "db.example.org", with the port if it is not the usual one. */
    public String place() {
        return port == USUAL_PORT ? host : host + ":" + port;
    }

    String jdbcAddress() {
        return "jdbc:postgresql://" + host + ":" + port + "/" + URLEncoder.encode(database, StandardCharsets.UTF_8);
    }
}
