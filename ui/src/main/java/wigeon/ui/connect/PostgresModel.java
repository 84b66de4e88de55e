package wigeon.ui.connect;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
import wigeon.engine.remote.postgres.Login;
import wigeon.engine.remote.postgres.Postgres;
import wigeon.engine.remote.postgres.Server;
import wigeon.engine.remote.postgres.ServerColumn;
import wigeon.engine.remote.postgres.Table;
import wigeon.engine.remote.postgres.TableCopy;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

/** Signing in to a database, choosing a table and its columns, and the work of copying them. */
final class PostgresModel {
    final StringProperty host = new SimpleStringProperty("");
    final StringProperty port = new SimpleStringProperty(String.valueOf(Server.USUAL_PORT));
    final StringProperty database = new SimpleStringProperty("");
    final StringProperty user = new SimpleStringProperty("");
    final StringProperty password = new SimpleStringProperty("");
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

    /** A column, and whether to copy it. */
    record Choice(ServerColumn column, BooleanProperty wanted) {}

    PostgresModel(
            Supplier<Engine> engine, Jobs jobs, Dialogs dialogs, Path downloads, Map<String, String> environment) {
        this.engine = engine;
        this.dialogs = dialogs;
        this.environment = environment;
        folder = downloads;
        file = new SimpleObjectProperty<>(downloads);
        sslMode = environment.getOrDefault("PGSSLMODE", Server.USUAL_SSL_MODE);
        asking = jobs.lane(Urgency.URGENT);
        copying = jobs.lane(Urgency.WRITING);
    }

    void connect() {
        trouble.clear();
        Login typed;
        try {
            typed = typedLogin();
        } catch (Problem problem) {
            trouble.report(problem);
            return;
        }
        asking.run(
                "Connecting to " + typed.server().place(),
                job -> {
                    try (Postgres postgres = Postgres.connect(typed, job)) {
                        return postgres.tables();
                    }
                },
                found -> {
                    tables.setAll(found);
                    if (found.isEmpty()) {
                        trouble.report(Table.noneReadable());
                    } else {
                        login.set(Optional.of(typed));
                        choose(found.get(0));
                    }
                },
                trouble::report);
    }

    /** A whole address pasted as the server is spread over the fields, which also hides any password in it. */
    private Login typedLogin() {
        if (Login.isAddress(host.get())) {
            Login pasted = Login.parse(host.get(), Map.of("PGSSLMODE", sslMode));
            host.set(pasted.server().host());
            port.set(String.valueOf(pasted.server().port()));
            database.set(pasted.server().database());
            user.set(pasted.server().user());
            sslMode = pasted.server().sslMode();
            pasted.password().ifPresent(password::set);
        }
        String digits = port.get().strip();
        Server server = new Server(
                host.get().strip(),
                digits.matches("\\d{1,5}") ? Integer.parseInt(digits) : 0,
                database.get().strip(),
                user.get().strip(),
                sslMode);
        return Login.of(server, password.get(), environment);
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
                job -> {
                    try (Postgres postgres = Postgres.connect(signedIn, job)) {
                        return postgres.columns(chosen);
                    }
                },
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
                job -> {
                    try (Postgres postgres = Postgres.connect(signedIn, job)) {
                        return new TableCopy(engine.get().database(), postgres).copy(chosen, names, target, job);
                    }
                },
                note -> copied.accept(target),
                trouble::report);
    }

    void abandon() {
        asking.abandon();
        copying.abandon();
    }
}
