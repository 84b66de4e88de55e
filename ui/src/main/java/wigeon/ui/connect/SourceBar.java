package wigeon.ui.connect;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import wigeon.engine.format.excel.ExcelFormat;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;

/** A line above the tabs' content for choosing a sheet or table, or refreshing fetched data. */
public final class SourceBar extends VBox {
    private final Document document;
    private final OriginModel model;
    private final Picker<String> picker = new Picker<>("Sheet or table", List.of(), Function.<String>identity());

    public SourceBar(Document document, Shell shell) {
        this.document = document;
        model = new OriginModel(document, shell.dialogs(), System.getenv());
        Theme.style(this, "connect.css");
        getStyleClass().addAll("source-bar", "stack");
        managedProperty().bind(visibleProperty());
        picker.onPick(this::chooseTable);
        HBox tables = Controls.row();
        HBox origin = Controls.growing(Controls.row());
        VBox remarks = Controls.column();
        tables.setMinWidth(USE_PREF_SIZE);
        List.of(tables, origin, remarks)
                .forEach(box -> Controls.shownWhen(box, Bindings.isNotEmpty(box.getChildren())));
        visibleProperty().bind(tables.visibleProperty().or(origin.visibleProperty()));
        getChildren().addAll(Controls.row(tables, origin), remarks, FetchForms.banner(model.trouble), password());

        document.source()
                .dataset()
                .map(Dataset::tables)
                .subscribe(names -> tables.getChildren().setAll(tables(names)));
        document.project().subscribe(project -> showChosenTable());
        model.origin.subscribe(found -> {
            origin.getChildren().setAll(found.map(this::origin).orElse(List.of()));
            remarks.getChildren()
                    .setAll(found.stream()
                            .flatMap(known -> known.remarks().stream())
                            .limit(3)
                            .map(remark -> new Banner(Banner.Tone.INFO, remark))
                            .toList());
        });
    }

    private List<Node> tables(List<String> names) {
        picker.setChoices(names);
        showChosenTable();
        if (names.isEmpty()) {
            return List.of();
        }
        String noun = document.source().dataset().get().format().equals(ExcelFormat.NAME) ? "sheet" : "table";
        Label title = Controls.label(noun.equals("sheet") ? "Sheet" : "Table", "strong");
        title.setLabelFor(picker);
        return List.of(
                title, picker, Controls.label(Words.count(names.size(), noun) + " in this file", Styles.TEXT_MUTED));
    }

    private void showChosenTable() {
        String chosen = document.project().get().source().table();
        picker.showing(
                chosen != null
                        ? chosen
                        : document.source().dataset().get().tables().stream()
                                .findFirst()
                                .orElse(null));
    }

    /** One sheet's title rows say nothing about another's. */
    private void chooseTable(String name) {
        SourceSpec source = document.project().get().source();
        if (!name.equals(Objects.requireNonNullElse(
                source.table(), document.source().dataset().get().tables().get(0)))) {
            document.edit(project -> project.withSource(
                    project.source().swappedFor(project.source().paths()).withTable(name)));
        }
    }

    private List<Node> origin(OriginModel.Origin origin) {
        Label description = Controls.growing(Controls.label(origin.description(), Styles.TEXT_MUTED));
        description.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        if (origin.fetch().isEmpty()) {
            return List.of(description);
        }
        Button refresh = Controls.button("Refresh from " + origin.host() + "…", model::refresh);
        refresh.disableProperty().bind(model.refreshing.busy());
        return List.of(description, refresh);
    }

    private Node password() {
        PasswordField field = FetchForms.field(new PasswordField(), model.password, "Password");
        field.setAccessibleText("Password");
        field.setOnAction(event -> model.refresh());
        HBox line = Controls.shownWhen(
                Controls.row(
                        field,
                        Controls.button("Sign in and refresh", model::refresh),
                        Controls.link("Not now", model::clearPrompt)),
                model.needsPassword);
        line.visibleProperty().addListener((property, before, shown) -> {
            if (shown) {
                field.requestFocus();
            }
        });
        return line;
    }
}
