package wigeon.ui.connect;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.Region;
import javafx.stage.Modality;
import javafx.stage.Stage;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Sheet;
import wigeon.ui.kit.Shell;

/** Tells where fetched data came from, and offers to fetch it again. */
public final class OriginNotices {
    private final OriginModel model;
    private final Shell shell;

    private OriginNotices(Document document, Shell shell) {
        this.shell = shell;
        model = new OriginModel(document, shell.dialogs(), System.getenv());
    }

    public static void post(Document document, Shell shell) {
        OriginNotices notices = new OriginNotices(document, shell);
        OriginModel model = notices.model;
        document.notices()
                .post(notices::messages, model.origin, model.trouble, model.needsPassword, model.refreshing.busy());
    }

    private List<Message> messages() {
        List<Message> messages = new ArrayList<>();
        model.trouble
                .get()
                .map(problem -> Message.of(problem).onDismiss(model::clearPrompt))
                .map(message -> model.needsPassword.get() ? message.with("Sign in…", this::askForPassword) : message)
                .ifPresent(messages::add);
        model.origin.get().ifPresent(origin -> {
            origin.remarks().forEach(remark -> messages.add(Message.of(Message.Rank.NOTE, remark)));
            Message description = Message.of(Message.Rank.OFFER, origin.description());
            messages.add(
                    origin.fetch().isEmpty() || model.refreshing.busy().get()
                            ? description
                            : description.with("Refresh from " + origin.host() + "…", model::refresh));
        });
        return messages;
    }

    private void askForPassword() {
        OriginModel.Origin origin = model.origin.get().orElseThrow();
        PasswordField field = FetchForms.field(new PasswordField(), model.password, "");
        Button cancel =
                Controls.button("Cancel", () -> field.getScene().getWindow().hide());
        Button signIn = Controls.button("Sign in and refresh", () -> {
            model.refresh();
            cancel.fire();
        });
        signIn.setDefaultButton(true);
        Sheet sheet = new Sheet(
                "Sign in to " + origin.host(),
                origin.request(),
                FetchForms.labelled("Password", field),
                new Region(),
                cancel,
                signIn);
        Stage window = shell.popup("Sign in", sheet, 520, 260);
        window.initModality(Modality.WINDOW_MODAL);
        window.setOnHidden(event -> {
            field.textProperty().unbindBidirectional(model.password);
            model.password.set("");
        });
        window.show();
        field.requestFocus();
    }
}
