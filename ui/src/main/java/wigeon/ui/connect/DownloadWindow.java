package wigeon.ui.connect;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import wigeon.engine.remote.download.DownloadPlan;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Sheet;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;

/** Asks for a web or S3 address, shows what is there, then downloads and opens what is ticked. */
final class DownloadWindow extends VBox {
    private DownloadWindow(DownloadModel model, Shell shell) {
        Theme.style(this, "connect.css");
        getStyleClass().add("stack");
        TextField address = FetchForms.field(new TextField(), model.location, "");
        address.setId("address");
        Button look = Controls.button("Show files", model::look);
        look.disableProperty().bind(model.location.isEmpty());
        look.defaultButtonProperty().bind(model.listing.map(Optional::isEmpty));
        HBox top = Controls.styled(
                Controls.row(Controls.growing(FetchForms.labelled("Address", address)), look), "on-baseline");

        ObservableValue<Boolean> listed = model.listing.map(Optional::isPresent);
        Label summary = Controls.paragraph("", "strong");
        summary.textProperty()
                .bind(Bindings.createStringBinding(model::summary, model.plan, model.ticks, model.listing));
        Node destination = FetchForms.destination(
                "Save to",
                Bindings.createStringBinding(
                        () -> model.plan
                                .get()
                                .map(DownloadPlan::folder)
                                .orElse(model.parent.get())
                                .toString(),
                        model.plan,
                        model.parent),
                () -> shell.dialogs()
                        .chooseFolder("Make the download’s folder in")
                        .ifPresent(model.parent::set));
        VBox found = Controls.column(Controls.growing(new ListingTree(model)), summary, destination);
        getChildren()
                .addAll(
                        top,
                        s3Options(model),
                        FetchForms.banner(model.trouble),
                        Controls.shownWhen(
                                Controls.paragraph("""
        Paste the address of one file, such as https://example.org/trips.csv, or of an S3 folder, such as \
        s3://bucket/trips/. In a folder you can tick just the parts that you need.""", Styles.TEXT_MUTED), model.listing.map(Optional::isEmpty)),
                        Controls.growing(Controls.shownWhen(found, listed)));
        disableProperty().bind(model.downloading.busy());
    }

    static void show(DownloadModel model, Shell shell) {
        Button download = Controls.button("Download and open", () -> {});
        download.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> model.plan.get().isEmpty()
                                || model.downloading.busy().get(),
                        model.plan,
                        model.downloading.busy()));
        download.defaultButtonProperty().bind(model.listing.map(Optional::isPresent));
        Sheet sheet = new Sheet(
                "Open from the web or S3",
                "The files are downloaded once, to a folder on this computer. You see their size first.",
                new DownloadWindow(model, shell),
                FetchForms.progress(model.looking, model.downloading),
                FetchForms.cancel(model.looking, model.downloading),
                download);
        Stage window = FetchForms.show(shell, "Web or S3 address", sheet, model.downloading, model::abandon);
        download.setOnAction(event -> model.download(data -> {
            window.close();
            shell.open(List.of(data));
        }));
    }

    private static Node s3Options(DownloadModel model) {
        TextField profile = FetchForms.field(new TextField(), model.profile, "None: the data is public");
        TextField endpoint = FetchForms.field(new TextField(), model.endpoint, "Amazon S3");
        endpoint.setId("endpoint");
        return Controls.shownWhen(
                Controls.row(
                        Controls.growing(FetchForms.labelled("AWS profile (optional)", profile)),
                        Controls.growing(FetchForms.labelled("Endpoint (optional)", endpoint))),
                model.location.map(text -> text.strip().toLowerCase(Locale.ROOT).startsWith("s3")));
    }
}
