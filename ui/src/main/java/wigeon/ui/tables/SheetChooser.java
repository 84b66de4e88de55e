package wigeon.ui.tables;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.options.TableName;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;
import wigeon.ui.kit.TickList;

/** Chooses the sheet or table of a file that holds several, or the sheets to stack. It takes no room for other data. */
public final class SheetChooser extends VBox {
    private static final int MOST_TICKS_SHOWN = 6;

    private final Document document;
    private final Label title = Controls.label("", "strong");
    private final Picker<String> picker = new Picker<>("Sheet or table", List.of(), Function.<String>identity());
    private final Hyperlink more = Controls.link("", this::more);
    private final Label count = Controls.label("", Styles.TEXT_MUTED);
    private final BooleanProperty ticking = new SimpleBooleanProperty();
    private final TickList<String> ticks = new TickList<>(name -> stacked().contains(name), this::tick);

    public SheetChooser(Document document) {
        this.document = document;
        getStyleClass().addAll("stack", "sheet-chooser");
        title.setLabelFor(picker);
        title.setMinWidth(USE_PREF_SIZE);
        count.setMinWidth(USE_PREF_SIZE);
        picker.onPick(this::chooseTable);
        ticks.setAccessibleText("The sheets to stack");
        ticks.setCellFactory(list -> new TickList.TickCell<>(ticks, Controls::label));
        getChildren()
                .addAll(
                        Controls.row(
                                title,
                                Controls.growing(picker),
                                Controls.shownWhen(count, count.textProperty().isNotEmpty()),
                                Controls.shownWhen(more, more.textProperty().isNotEmpty())),
                        Controls.shownWhen(ticks, ticking));
        managedProperty().bind(visibleProperty());
        document.source().dataset().subscribe((before, after) -> show());
        document.project().subscribe((before, after) -> show());
        show();
    }

    private Dataset dataset() {
        return document.source().dataset().get();
    }

    private SourceSpec source() {
        return document.project().get().source();
    }

    /** Without the further tables on a sheet. */
    private List<String> sheets() {
        List<String> names = dataset().tables();
        return names.stream()
                .filter(name -> names.stream().noneMatch(sheet -> name.startsWith(sheet + ", table ")))
                .toList();
    }

    private List<String> stacked() {
        return source().sheets().equals(SourceSpec.ALL_SHEETS) ? dataset().stackedSheets() : source().sheets();
    }

    private void show() {
        List<String> names = dataset().tables();
        setVisible(!names.isEmpty()
                && document.project().get().table().start() instanceof SourceSpec data
                && data.paths().equals(dataset().spec().paths()));
        boolean stacks = isVisible() && !source().sheets().isEmpty();
        ticking.set(ticking.get() && stacks);
        if (!isVisible()) {
            return;
        }
        boolean workbook = dataset().isWorkbook();
        boolean several = workbook && sheets().size() > 1;
        title.setText(workbook ? "Sheet" : "Table");
        count.setText(several ? "" : Words.count(names.size(), workbook ? "sheet" : "table"));
        more.setText(
                !several
                        ? ""
                        : ticking.get()
                                ? "Done"
                                : stacks ? "Choose sheets" : "Stack all " + Words.number(sheets().size()));
        picker.setChoices(names);
        if (stacks) {
            picker.showing(
                    source().sheets().equals(SourceSpec.ALL_SHEETS)
                            ? "All sheets"
                            : Words.count(stacked().size(), "sheet"));
        } else {
            picker.showing(Objects.requireNonNullElse(source().table(), names.get(0)));
        }
        if (!ticks.getItems().equals(sheets())
                || !Set.copyOf(ticks.getCheckModel().getCheckedItems()).equals(Set.copyOf(stacked()))) {
            ticks.show(sheets());
            ticks.setStyle("-fx-pref-height: " + (Math.min(sheets().size(), MOST_TICKS_SHOWN) * 2 + 0.3) + "em;");
        }
    }

    private void more() {
        if (source().sheets().isEmpty()) {
            read(onAnotherTable(source()).stacking(SourceSpec.ALL_SHEETS));
        } else {
            ticking.set(!ticking.get());
            show();
        }
    }

    /** The last tick stands, as there is no table without a sheet. */
    private void tick(List<String> names, boolean on) {
        List<String> before = stacked();
        List<String> chosen = sheets().stream()
                .filter(sheet -> names.contains(sheet) ? on : before.contains(sheet))
                .toList();
        if (chosen.isEmpty()) {
            Platform.runLater(this::show);
        } else {
            read(source().stacking(chosen));
        }
    }

    /** One sheet's title rows say nothing about another's, but the tables of a text file are written alike. */
    private void chooseTable(String name) {
        SourceSpec source = source();
        if (!source.sheets().isEmpty()
                || !name.equals(Objects.requireNonNullElse(
                        source.table(), dataset().tables().get(0)))) {
            boolean sameText = TableName.parse(name, List::of).sheet() == null;
            read(onAnotherTable(sameText ? source : source.swappedFor(source.paths()))
                    .withTable(name));
        }
    }

    private static SourceSpec onAnotherTable(SourceSpec source) {
        return source.withReading(options ->
                options.withTitleRows(null).withHeader(null).with(ReadOptions.Switch.SET_ASIDE_UNITS_ROW, false));
    }

    private void read(SourceSpec other) {
        document.edit(project -> project.withSource(other));
    }
}
