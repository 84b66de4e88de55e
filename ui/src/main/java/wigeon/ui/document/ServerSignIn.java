package wigeon.ui.document;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wigeon.engine.Engine;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.NotConnected;
import wigeon.engine.remote.server.PasswordNeeded;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.ServerKind;
import wigeon.ui.job.Lane;
import wigeon.ui.kit.Dialogs;

/** Asks whether to connect to a server that a project names, and then for a secret if the server wants one. */
public record ServerSignIn(Supplier<Engine> engine, Lane lane, Dialogs dialogs, Map<String, String> environment) {
    private static final String PASSWORD = "Use a password";

    /** Nothing is sent unless the user agrees. If they do not, {@code failed} gets a {@link NotConnected}. */
    public void ask(Server server, Runnable signedIn, Consumer<Problem> failed) {
        if (dialogs.confirm(
                "Connect to " + server.place() + "?",
                "This project reads tables from " + server.kind().label() + ": " + server.description()
                        + ". Wigeon will run its steps there, and change nothing. Connect only if you know this server.",
                "Connect")) {
            attempt(Login.of(server, "", environment), signedIn, failed);
        } else {
            failed.accept(new NotConnected(server));
        }
    }

    private void attempt(Login login, Runnable signedIn, Consumer<Problem> failed) {
        lane.run(
                "Connecting to " + login.server().place(),
                job -> engine.get().sources().servers().signIn(login, job),
                link -> signedIn.run(),
                problem -> Optional.of(problem)
                        .filter(PasswordNeeded.class::isInstance)
                        .flatMap(needed -> typed(login.server(), needed, dialogs, environment))
                        .ifPresentOrElse(again -> attempt(again, signedIn, failed), () -> failed.accept(problem)));
    }

    /** The login with the secret that the user types; empty if they cancel. */
    public static Optional<Login> typed(Server server, Problem why, Dialogs dialogs, Map<String, String> environment) {
        String heading = "Sign in to " + server.place();
        Optional<String> way = server.kind() == ServerKind.TRINO
                ? dialogs.ask(heading, why.getMessage(), List.of(PASSWORD, "Use a token"))
                : Optional.of(PASSWORD);
        return way.flatMap(chosen -> chosen.equals(PASSWORD)
                ? dialogs.askSecret(heading, why.getMessage(), "Password")
                        .map(typed -> Login.of(server, typed, environment))
                : dialogs.askSecret(heading, why.getMessage(), "Token")
                        .map(Login.of(server, "", environment)::withToken));
    }
}
