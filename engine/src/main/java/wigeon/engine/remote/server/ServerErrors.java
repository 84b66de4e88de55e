package wigeon.engine.remote.server;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Objects;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.Network;
import wigeon.engine.words.Words;

/** Puts servers' errors into the user's terms. */
final class ServerErrors {
    private ServerErrors() {}

    static Problem onConnecting(Login login, SQLException failure) {
        Server server = login.server();
        String code = Objects.requireNonNullElse(failure.getSQLState(), "");
        if (code.equals("28P01")) {
            return new PasswordNeeded(server, true);
        }
        if (code.equals("3D000")) {
            return new Problem(server.place() + " has no database called " + Words.quoted(server.database())
                    + ". Check its spelling.");
        }
        // The driver gives this code to several refusals, and translates its messages, so its frames tell them apart.
        if (code.equals("08004")
                && Arrays.stream(failure.getStackTrace())
                        .anyMatch(frame -> frame.getMethodName().equals("doAuthentication"))) {
            return new PasswordNeeded(server, false);
        }
        if (code.equals("08001") || failure.getCause() instanceof IOException) {
            return Network.unreachable(server.place(), failure);
        }
        return new Problem("Wigeon could not sign in to " + server.place() + ": " + reason(failure), failure);
    }

    static Problem onReading(Server server, SQLException failure) {
        String code = Objects.requireNonNullElse(failure.getSQLState(), "");
        if (code.startsWith("08") || code.startsWith("57P")) {
            return lost(server, failure);
        }
        if (code.equals("22P02") && reason(failure).contains(PostgresTypes.OUTGROWN)) {
            return new Problem(
                    "A column now holds numbers with more decimals than when the table was opened. Refresh to read them.",
                    failure);
        }
        if (failure.getCause() instanceof OutOfMemoryError) {
            return new Problem(
                    "Some rows are too large for the memory that Wigeon has. Leave out the columns that hold documents or pictures.",
                    failure);
        }
        return new Problem(server.place() + " could not send the data: " + reason(failure), failure);
    }

    /** Only failures that Trino itself reports have a code. The driver's own are told apart by their causes and words. */
    static Problem ofTrino(Login login, SQLException failure) {
        Server server = login.server();
        String reason = reason(failure).replaceFirst("^Query failed \\(#\\w+\\): (line \\d+:\\d+: )?", "");
        if (reason.equals(MetNaN.SIGN)) {
            return new MetNaN(failure);
        }
        if (failure.getErrorCode() == 0 && reason.contains("Authentication failed")) {
            return new PasswordNeeded(server, login.hasSecret());
        }
        if (Network.causes(failure)
                .anyMatch(cause -> cause instanceof javax.net.ssl.SSLException
                        && String.valueOf(cause.getMessage()).matches("(?is).*(plaintext|unrecognized SSL).*"))) {
            return new Problem(
                    server.place()
                            + " does not use TLS. Use its TLS port, or switch TLS off: on the command line, end the address with ?SSL=false.",
                    failure);
        }
        if (failure.getErrorCode() == 0 && Network.causes(failure).anyMatch(IOException.class::isInstance)) {
            return reason.contains("Error fetching next")
                    ? lost(server, failure)
                    : Network.unreachable(server.place(), failure);
        }
        return new Problem(server.place() + " could not send the data: " + reason, failure);
    }

    private static Problem lost(Server server, SQLException failure) {
        return new Problem(
                "The connection to " + server.place()
                        + " was lost before all the rows came. Your work is as it was. Try again.",
                failure);
    }

    private static String reason(SQLException failure) {
        return Objects.requireNonNullElse(failure.getMessage(), "")
                .lines()
                .findFirst()
                .orElse("it gave no reason")
                .replaceFirst("^(ERROR|FATAL): ", "");
    }
}
