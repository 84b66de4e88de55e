package wigeon.ui.connect;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wigeon.engine.Engine;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.LocalNames;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.ServerColumn;
import wigeon.engine.remote.server.ServerConnection;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.remote.server.Table;
import wigeon.engine.remote.server.TableCopy;
import wigeon.engine.remote.server.TableDescription;
import wigeon.engine.source.SourceSpec;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

/** Signing in to a server, choosing a table and its columns, and opening or copying them. */
final class ServerModel {
    final ServerKind kind;
    final StringProperty host = new SimpleStringProperty("");
    final StringProperty port = new SimpleStringProperty("");
    final StringProperty database = new SimpleStringProperty("");
    final StringProperty user = new SimpleStringProperty("");
    final StringProperty password = new SimpleStringProperty("");
    final StringProperty token = new SimpleStringProperty("");
    final BooleanProperty encrypted = new SimpleBooleanProperty(true);
    final ObservableList<String> catalogues = FXCollections.observableArrayList();
    final ObjectProperty<Optional<Login>> login = new SimpleObjectProperty<>(Optional.empty());
    final ObservableList<Table> tables = FXCollections.observableArrayList();
    final ObjectProperty<Optional<Table>> table = new SimpleObjectProperty<>(Optional.empty());
    final ObservableList<Choice> columns =
            FXCollections.observableArrayList(choice -> new javafx.beans.Observable[] {choice.wanted()});
    final ObjectProperty<Path> file;
    final Trouble trouble = new Trouble();
    final Lane asking;
    final Lane copying;
    private final Supplier<Engine> engine;
    private final Dialogs dialogs;
    private final Map<String, String> environment;
    private String sslMode;
    private Path folder;

    /** A column, and whether it is wanted. */
    record Choice(ServerColumn column, BooleanProperty wanted) {}

    ServerModel(
            ServerKind kind,
            Supplier<Engine> engine,
            Jobs jobs,
            Dialogs dialogs,
            Path downloads,
            Map<String, String> environment) {
        this.kind = kind;
        this.engine = engine;
        this.dialogs = dialogs;
        this.environment = environment;
        folder = downloads;
        file = new SimpleObjectProperty<>(downloads);
        sslMode = environment.getOrDefault("PGSSLMODE", Server.USUAL_SSL_MODE);
        port.set(String.valueOf(kind.usualPort()));
        encrypted.subscribe((before, now) -> {
            if (port.get().equals(String.valueOf(Login.usualPort(kind, trinoMode(before))))) {
                port.set(String.valueOf(Login.usualPort(kind, trinoMode(now))));
            }
        });
        asking = jobs.lane(Urgency.URGENT);
        copying = jobs.lane(Urgency.WRITING);
    }

    void connect() {
        try {
            browse(typedLogin());
        } catch (Problem problem) {
            trouble.report(problem);
        }
    }

    /** Lists the tables. Where there are catalogues and none is named, they are those of the first. */
    void browse(Login typed) {
        trouble.clear();
        asking.run(
                "Connecting to " + typed.server().place(),
                job -> ServerConnection.with(typed, job, ServerConnection::catalogues),
                found -> {
                    catalogues.setAll(found);
                    list(typed.server().database().isEmpty() && !found.isEmpty() ? typed.in(found.get(0)) : typed);
                },
                trouble::report);
    }

    void chooseCatalogue(String name) {
        list(login.get().orElseThrow().in(name));
    }

    /** One catalogue that is empty or broken must not keep the user from the others. */
    private void list(Login signedIn) {
        trouble.clear();
        tables.clear();
        columns.clear();
        table.set(Optional.empty());
        login.set(Optional.of(signedIn));
        asking.run(
                "Listing the tables of " + signedIn.server().database(),
                job -> ServerConnection.with(signedIn, job, ServerConnection::tables),
                found -> {
                    tables.setAll(found);
                    found.stream()
                            .findFirst()
                            .ifPresentOrElse(this::choose, () -> trouble.report(Table.noneReadable()));
                },
                trouble::report);
    }

    /** A whole address pasted as the server is spread over the fields, which also hides any password in it. */
    private Login typedLogin() {
        if (Login.isAddress(host.get())) {
            Login pasted = Login.parse(host.get(), Map.of("PGSSLMODE", sslMode));
            if (pasted.server().kind() != kind) {
                throw new Problem("That is the address of a "
                        + pasted.server().kind().label() + " server, and this window is for " + kind.label() + ".");
            }
            encrypted.set(!pasted.server().sslMode().equals(Server.UNENCRYPTED));
            host.set(pasted.server().host());
            port.set(String.valueOf(pasted.server().port()));
            database.set(pasted.server().database());
            user.set(pasted.server().user());
            sslMode = pasted.server().sslMode();
            pasted.password().ifPresent(password::set);
        }
        String digits = port.get().strip();
        Server server = new Server(
                kind,
                host.get().strip(),
                digits.matches("\\d{1,5}") ? Integer.parseInt(digits) : 0,
                database.get().strip(),
                user.get().strip(),
                kind == ServerKind.TRINO ? trinoMode(encrypted.get()) : sslMode);
        return Login.of(server, password.get(), environment).withToken(token.get());
    }

    private static String trinoMode(boolean encrypted) {
        return encrypted ? Server.VERIFIED : Server.UNENCRYPTED;
    }

    void signOut() {
        asking.abandon();
        trouble.clear();
        login.set(Optional.empty());
    }

    void choose(Table chosen) {
        Login signedIn = login.get().orElseThrow();
        trouble.clear();
        columns.clear();
        table.set(Optional.of(chosen));
        file.set(folder.resolve(LocalNames.safe(chosen.label() + ".parquet")));
        asking.runSoon(
                "Reading the columns of " + chosen.label(),
                job -> ServerConnection.with(signedIn, job, connection -> connection.columns(chosen)),
                found -> columns.setAll(found.stream()
                        .map(column -> new Choice(column, new SimpleBooleanProperty(true)))
                        .toList()),
                trouble::report);
    }

    void tickAll(boolean wanted) {
        columns.forEach(choice -> choice.wanted().set(wanted));
    }

    List<String> ticked() {
        return columns.stream()
                .filter(choice -> choice.wanted().get())
                .map(choice -> choice.column().name())
                .toList();
    }

    void chooseFolder() {
        dialogs.chooseFolder("Save the copy in").ifPresent(chosen -> {
            folder = chosen;
            file.set(chosen.resolve(String.valueOf(file.get().getFileName())));
        });
    }

    /** Hands over the table as a source that stays on the server, with the unticked columns hidden. */
    void open(Consumer<SourceSpec> opened) {
        Login signedIn = login.get().orElseThrow();
        List<String> names = TableDescription.schema(
                        columns.stream().map(Choice::column).toList())
                .names();
        List<String> unticked = IntStream.range(0, names.size())
                .filter(index -> !columns.get(index).wanted().get())
                .mapToObj(names::get)
                .toList();
        SourceSpec data = SourceSpec.on(
                        signedIn.server(), table.get().orElseThrow().fullName())
                .withColumns(unticked, edit -> edit.withHidden(true));
        trouble.clear();
        asking.run(
                "Opening " + data.name(),
                job -> {
                    engine.get().sources().servers().agree(signedIn);
                    return engine.get().sources().open(data, job);
                },
                dataset -> opened.accept(data),
                trouble::report);
    }

    void copy(Consumer<Path> copied) {
        Path wanted = file.get();
        trouble.clear();
        copying.run(
                "Looking at " + wanted.getFileName(),
                job -> unusedName(wanted),
                unused -> {
                    String keepBoth = "Keep both";
                    Optional<String> answer = unused.equals(wanted)
                            ? Optional.of(keepBoth)
                            : dialogs.ask(
                                    wanted.getFileName() + " already exists",
                                    "Save the new copy as " + unused.getFileName() + ", or replace the file in "
                                            + wanted.getParent() + "?",
                                    List.of(keepBoth, "Replace"));
                    answer.ifPresent(chosen -> copyTo(chosen.equals(keepBoth) ? unused : wanted, copied));
                },
                trouble::report);
    }

    private static Path unusedName(Path wanted) {
        String name = String.valueOf(wanted.getFileName());
        Path path = wanted;
        for (int number = 2; Files.exists(path, LinkOption.NOFOLLOW_LINKS); number++) {
            path = wanted.resolveSibling(name.replaceFirst("\\.parquet$", " " + number + "$0"));
        }
        return path;
    }

    private void copyTo(Path target, Consumer<Path> copied) {
        Login signedIn = login.get().orElseThrow();
        Table chosen = table.get().orElseThrow();
        List<String> names = ticked().size() == columns.size() ? List.of() : ticked();
        copying.run(
                "Copying " + chosen.label(),
                job -> ServerConnection.with(
                        signedIn,
                        job,
                        connection ->
                                new TableCopy(engine.get().database(), connection).copy(chosen, names, target, job)),
                note -> copied.accept(target),
                trouble::report);
    }

    void abandon() {
        asking.abandon();
        copying.abandon();
    }
}
