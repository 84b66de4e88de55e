package wigeon.ui.connect;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import wigeon.engine.remote.postgres.Login;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Sheet;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;

/** Signs in to PostgreSQL, then copies a table to a local Parquet file and opens it. */
final class PostgresWindow extends VBox {
    private PostgresWindow(PostgresModel model) {
        Theme.style(this, "connect.css");
        getStyleClass().add("stack");
        getChildren()
                .addAll(
                        FetchForms.banner(model.trouble),
                        Controls.shownWhen(signIn(model), model.login.map(Optional::isEmpty)),
                        Controls.growing(Controls.shownWhen(choices(model), model.login.map(Optional::isPresent))));
        disableProperty().bind(model.copying.busy());
    }

    static void show(PostgresModel model, Shell shell) {
        Button connect =
                Controls.shownWhen(Controls.button("Connect", model::connect), model.login.map(Optional::isEmpty));
        Button copy =
                Controls.shownWhen(Controls.button("Copy and open", () -> {}), model.login.map(Optional::isPresent));
        connect.defaultButtonProperty().bind(connect.visibleProperty());
        copy.defaultButtonProperty().bind(copy.visibleProperty());
        copy.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> model.ticked().isEmpty() || model.copying.busy().get(),
                        model.columns,
                        model.copying.busy()));
        Sheet sheet = new Sheet(
                "Copy a table from PostgreSQL",
                "Wigeon works on a copy on this computer, which you can refresh. It changes nothing in the database.",
                new PostgresWindow(model),
                FetchForms.progress(model.asking, model.copying),
                FetchForms.cancel(model.asking, model.copying),
                connect,
                copy);
        Stage window = FetchForms.show(shell, "PostgreSQL", sheet, model.copying, model::abandon);
        copy.setOnAction(event -> model.copy(file -> {
            window.close();
            shell.open(List.of(file));
        }));
    }

    private static Node signIn(PostgresModel model) {
        TextField host = FetchForms.field(new TextField(), model.host, "");
        host.setId("server");
        TextField port = FetchForms.field(new TextField(), model.port, "");
        port.setPrefColumnCount(5);
        PasswordField password = FetchForms.field(new PasswordField(), model.password, "");
        password.setId("password");
        return Controls.styled(
                new VBox(
                        Controls.row(
                                Controls.growing(FetchForms.labelled("Server", host)),
                                FetchForms.labelled("Port", port)),
                        Controls.paragraph(
                                "A name such as db.example.org. Or paste a whole address: postgresql://user@host:5432/database",
                                Styles.TEXT_MUTED,
                                "hint"),
                        FetchForms.labelled("Database", FetchForms.field(new TextField(), model.database, "")),
                        Controls.row(
                                Controls.growing(
                                        FetchForms.labelled("User", FetchForms.field(new TextField(), model.user, ""))),
                                Controls.growing(FetchForms.labelled("Password", password))),
                        Controls.paragraph(
                                "Leave the password empty if it is in your pgpass file. Wigeon never saves it.",
                                Styles.TEXT_MUTED,
                                "hint")),
                "form");
    }

    private static VBox choices(PostgresModel model) {
        Label where = Controls.label("", Styles.TEXT_MUTED);
        where.textProperty()
                .bind(model.login.map(login -> login.map(Login::server)
                        .map(server -> server.database() + " on " + server.place() + ", as " + server.user())
                        .orElse("")));
        return Controls.column(
                Controls.row(where, Controls.link("Change", model::signOut)),
                Controls.growing(new TableChooser(model)),
                FetchForms.destination(model.file.asString(), model::chooseFolder));
    }
}
