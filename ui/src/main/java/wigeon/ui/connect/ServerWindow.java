package wigeon.ui.connect;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.source.SourceSpec;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;
import wigeon.ui.kit.Sheet;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;

/** Signs in to a server, then opens a table where it is, or copies it to a local Parquet file and opens that. */
final class ServerWindow extends VBox {

    private ServerWindow(ServerModel model) {
        Theme.style(this, "connect.css");
        getStyleClass().add("stack");
        getChildren()
                .addAll(
                        FetchForms.banner(model.trouble),
                        Controls.shownWhen(signIn(model), model.login.map(Optional::isEmpty)),
                        Controls.growing(Controls.shownWhen(choices(model), model.login.map(Optional::isPresent))));
        disableProperty().bind(model.copying.busy());
    }

    static void show(ServerModel model, Shell shell, Consumer<SourceSpec> use) {
        Button connect =
                Controls.shownWhen(Controls.button("Connect", model::connect), model.login.map(Optional::isEmpty));
        Button copy =
                Controls.shownWhen(Controls.button("Copy and open", () -> {}), model.login.map(Optional::isPresent));
        Button open =
                Controls.shownWhen(Controls.button("Open where it is", () -> {}), model.login.map(Optional::isPresent));
        connect.defaultButtonProperty().bind(connect.visibleProperty());
        open.defaultButtonProperty().bind(open.visibleProperty());
        open.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> model.ticked().isEmpty() || model.copying.busy().get(),
                        model.columns,
                        model.copying.busy()));
        copy.disableProperty().bind(open.disableProperty());
        Sheet sheet = new Sheet(
                "Open a table on " + model.kind.label(),
                "Leave it where it is and your steps run there, or work on a copy. Wigeon changes nothing on the server.",
                new ServerWindow(model),
                FetchForms.progress(model.asking, model.copying),
                FetchForms.cancel(model.asking, model.copying),
                connect,
                copy,
                open);
        Stage window = FetchForms.show(shell, model.kind.label(), sheet, model.copying, model::abandon);
        Consumer<SourceSpec> done = data -> {
            window.close();
            use.accept(data);
        };
        copy.setOnAction(event -> model.copy(file -> done.accept(SourceSpec.of(file))));
        open.setOnAction(event -> model.open(done));
    }

    private static Node signIn(ServerModel model) {
        boolean trino = model.kind == ServerKind.TRINO;
        TextField host = FetchForms.field(new TextField(), model.host, "");
        host.setId("server");
        TextField port = FetchForms.field(new TextField(), model.port, "");
        port.setPrefColumnCount(5);
        PasswordField password = FetchForms.field(new PasswordField(), model.password, "");
        password.setId("password");
        HBox who = Controls.row(
                Controls.growing(FetchForms.labelled("User", FetchForms.field(new TextField(), model.user, ""))),
                Controls.growing(FetchForms.labelled("Password", password)));
        CheckBox encrypted = new CheckBox("Encrypt the connection (TLS)");
        encrypted.selectedProperty().bindBidirectional(model.encrypted);
        if (trino) {
            PasswordField token = FetchForms.field(new PasswordField(), model.token, "");
            who.getChildren().add(Controls.growing(FetchForms.labelled("Or a token", token)));
        }
        return Controls.styled(
                new VBox(
                        Controls.row(
                                Controls.growing(FetchForms.labelled("Server", host)),
                                FetchForms.labelled("Port", port)),
                        hint("A name such as db.example.org. Or paste a whole address: "
                                + (trino ? "trino://user@host:443/catalogue" : "postgresql://user@host:5432/database")),
                        trino
                                ? encrypted
                                : FetchForms.labelled(
                                        "Database", FetchForms.field(new TextField(), model.database, "")),
                        who,
                        hint(
                                trino
                                        ? "Leave both empty if the server asks for neither. Wigeon never saves them."
                                        : "Leave the password empty if it is in your pgpass file. Wigeon never saves it.")),
                "form");
    }

    private static Node hint(String text) {
        return Controls.paragraph(text, Styles.TEXT_MUTED, "hint");
    }

    private static VBox choices(ServerModel model) {
        Label where = Controls.label("", Styles.TEXT_MUTED);
        Picker<String> catalogue =
                new Picker<>("Catalogue", List.<String>of(), Function.identity()).onPick(model::chooseCatalogue);
        model.login.subscribe(login -> login.map(Login::server).ifPresent(server -> {
            catalogue.setChoices(List.copyOf(model.catalogues));
            catalogue.showing(server.database());
            where.setText(
                    model.catalogues.isEmpty()
                            ? server.description()
                            : "on " + server.in("").description());
        }));
        return Controls.column(
                Controls.row(
                        Controls.shownWhen(
                                Controls.row(Controls.label("Catalogue", "strong"), catalogue),
                                Bindings.isNotEmpty(model.catalogues)),
                        where,
                        Controls.link("Change", model::signOut)),
                Controls.growing(new TableChooser(model)),
                FetchForms.destination("Save a copy to", model.file.asString(), model::chooseFolder));
    }
}
