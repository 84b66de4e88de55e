package wigeon.ui.connect;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.options.TableName;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;

/** Chooses the sheet or table of a file that holds several. It takes no room for other data. */
public final class SheetChooser extends HBox {
    private final Document document;
    private final Label title = Controls.label("", "strong");
    private final Label count = Controls.label("", Styles.TEXT_MUTED);
    private final Picker<String> picker = new Picker<>("Sheet or table", List.of(), Function.<String>identity());

    public SheetChooser(Document document) {
        this.document = document;
        getStyleClass().addAll("row", "sheet-chooser");
        title.setLabelFor(picker);
        title.setMinWidth(USE_PREF_SIZE);
        count.setMinWidth(USE_PREF_SIZE);
        picker.onPick(this::chooseTable);
        getChildren().addAll(title, Controls.growing(picker), count);
        managedProperty().bind(visibleProperty());
        document.source().dataset().subscribe((before, after) -> show());
        document.project().subscribe((before, after) -> show());
        show();
    }

    private void show() {
        Dataset dataset = document.source().dataset().get();
        List<String> names = dataset.tables();
        setVisible(!names.isEmpty());
        if (!names.isEmpty()) {
            boolean sheets = dataset.isWorkbook();
            title.setText(sheets ? "Sheet" : "Table");
            count.setText(Words.count(names.size(), sheets ? "sheet" : "table"));
            picker.setChoices(names);
            picker.showing(
                    Objects.requireNonNullElse(document.project().get().source().table(), names.get(0)));
        }
    }

    /** One sheet's title rows say nothing about another's, but the tables of a text file are written alike. */
    private void chooseTable(String name) {
        SourceSpec source = document.project().get().source();
        if (!name.equals(Objects.requireNonNullElse(
                source.table(), document.source().dataset().get().tables().get(0)))) {
            boolean sameText = TableName.parse(name, List::of).sheet() == null;
            SourceSpec other = (sameText ? source : source.swappedFor(source.paths()))
                    .withTable(name)
                    .withReading(options -> options.withTitleRows(null)
                            .withHeader(null)
                            .with(ReadOptions.Switch.SET_ASIDE_UNITS_ROW, false));
            document.edit(project -> project.withSource(other));
        }
    }
}
