package wigeon.ui.connect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.DataSwap;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.NotConnected;
import wigeon.engine.remote.server.PasswordNeeded;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.ServerLink;
import wigeon.engine.remote.server.Servers;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.document.ServerSignIn;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

/** What there is to say about a project's tables on servers: signing in, and asking them again. */
final class ServerNoticesModel {
    private final Document document;
    private final Dialogs dialogs;
    private final Servers servers;
    private final ServerSignIn signIn;
    private final Consumer<Login> addTable;

    private ServerNoticesModel(
            Document document, Dialogs dialogs, Map<String, String> environment, Consumer<Login> addTable) {
        this.document = document;
        this.dialogs = dialogs;
        this.addTable = addTable;
        servers = document.engine().sources().servers();
        signIn = new ServerSignIn(document::engine, document.lane(Urgency.URGENT), dialogs, environment);
        document.onClose(servers.watch(link -> document.jobs().ui().execute(() -> {
            if (named().anyMatch(server -> servers.find(server).equals(Optional.of(link)))) {
                document.source().reopen();
            }
        })));
    }

    /** {@code addTable} shows the server's other tables. */
    static void post(Document document, Dialogs dialogs, Map<String, String> environment, Consumer<Login> addTable) {
        document.notices()
                .post(
                        new ServerNoticesModel(document, dialogs, environment, addTable)::messages,
                        document.state(),
                        document.project());
    }

    private Stream<Server> named() {
        return DataSwap.uses(document.project().get())
                .flatMap(data -> Stream.ofNullable(data.server()))
                .distinct();
    }

    private List<Message> messages() {
        boolean refused = document.state()
                .get()
                .rowsProblem()
                .filter(PasswordNeeded.class::isInstance)
                .isPresent();
        return named().map(server -> servers.find(server)
                        .filter(link -> !refused)
                        .map(link -> connected(server, link))
                        .orElseGet(() -> Message.of(
                                        Message.Rank.PROBLEM,
                                        "Some of this project's data is on " + server.place() + ".")
                                .with("Connect…", () -> signIn.ask(server, () -> {}, this::notConnected))))
                .toList();
    }

    private Message connected(Server server, ServerLink link) {
        return Message.of(Message.Rank.OFFER, "Answers from " + server.place() + " are kept until you refresh.")
                .with("Refresh", link::refresh)
                .with("Add another table…", () -> addTable.accept(link.login().in(server.database())));
    }

    private void notConnected(Problem problem) {
        if (!(problem instanceof NotConnected)) {
            dialogs.show(problem);
        }
    }
}
