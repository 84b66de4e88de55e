package wigeon.engine.remote.postgres;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Objects;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.Network;
import wigeon.engine.words.Words;

/** Puts PostgreSQL's error codes into the user's terms. */
final class ServerErrors {
    private ServerErrors() {}

    static Problem onConnecting(Server server, SQLException failure) {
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
            return new Problem(
                    "The connection to " + server.place() + " was lost, so nothing was copied. Try again.", failure);
        }
        if (failure.getCause() instanceof OutOfMemoryError) {
            return new Problem(
                    "Some rows are too large for the memory that Wigeon has, so nothing was copied. Leave out the columns that hold documents or pictures.",
                    failure);
        }
        return new Problem(server.place() + " could not send the data: " + reason(failure), failure);
    }

    private static String reason(SQLException failure) {
        return Objects.requireNonNullElse(failure.getMessage(), "")
                .lines()
                .findFirst()
                .orElse("it gave no reason")
                .replaceFirst("^(ERROR|FATAL): ", "");
    }
}
