package wigeon.ui.code;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.engine.code.Language;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;

/** The steps as SQL, R or Python, to read and to copy. The selected step's lines are marked. */
public final class CodeTab extends VBox {
    private static final PseudoClass MARKED = PseudoClass.getPseudoClass("marked");
    private static final int LINES_ABOVE = 6;

    private final ListView<Colouring.Line> lines = Controls.growing(new ListView<>());
    private final VBox notice = Controls.styled(new VBox(), "code-notice");
    private final Label about = Controls.growing(Controls.paragraph("", Styles.TEXT_MUTED));
    private final Label absence = Controls.paragraph("", Styles.TEXT_MUTED, "code-notice");
    private final Button copy = Controls.button("Copy", this::copyAll);
    private final Document document;
    private final CodeModel model;

    public CodeTab(Document document) {
        this.document = document;
        model = new CodeModel(document);
        lines.setId("code-text");
        lines.setAccessibleText("The code for your steps");
        lines.getStyleClass().addAll("code", Tweaks.EDGE_TO_EDGE);
        lines.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        lines.setCellFactory(view -> new LineCell());
        lines.setPlaceholder(new Label());
        lines.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.isShortcutDown() && key.getCode() == KeyCode.C) {
                copySelectedLines();
                key.consume();
            }
        });
        copy.setMinWidth(USE_PREF_SIZE);
        copy.disableProperty()
                .bind(Bindings.createBooleanBinding(() -> model.shown.get() instanceof CodeModel.Absent, model.shown)
                        .or(model.writing.busy()));
        Controls.shownWhen(notice, Bindings.isNotEmpty(notice.getChildren()));
        Controls.shownWhen(absence, absence.textProperty().isNotEmpty());
        Node server = Controls.shownWhen(choice(Language.SERVER), model.onServer);
        HBox languages = new HBox(
                choice(Language.SQL, Styles.LEFT_PILL),
                choice(Language.R, Styles.CENTER_PILL),
                choice(Language.PYTHON, Styles.RIGHT_PILL));
        languages.setAlignment(Pos.CENTER_LEFT);
        getChildren()
                .addAll(
                        Controls.styled(Controls.row(server, languages, about, copy), "tab-bar"),
                        notice,
                        absence,
                        lines);
        model.shown.subscribe(this::show);
        model.problem.subscribe(this::offerExport);
        model.exporting.busy().subscribe(this::offerExport);
        document.selected().subscribe(this::markStep);
        Theme.style(this, "code.css");
    }

    private Node choice(Language language, String... pill) {
        ToggleButton button = Controls.styled(new ToggleButton(language.label()), pill);
        button.setMinWidth(USE_PREF_SIZE);
        model.language.subscribe(chosen -> button.setSelected(chosen == language));
        button.setOnAction(event -> {
            model.language.set(language);
            button.setSelected(true);
        });
        return button;
    }

    private void show(CodeModel.Shown shown) {
        copy.setGraphic(null);
        absence.setText(shown instanceof CodeModel.Absent absent ? absent.why() : "");
        if (shown instanceof CodeModel.Written written) {
            about.setText(
                    switch (written.language()) {
                        case SERVER -> "What Wigeon asks the server for all the rows.";
                        case SQL -> "Paste it into DuckDB to get the final result.";
                        case R -> "Paste it into R. The final rows are then in “result”" + chart();
                        case PYTHON -> "Paste it into Python. The final rows are then in “result”" + chart();
                    });
            lines.getItems().setAll(Colouring.lines(written.script(), written.language()));
        } else {
            about.setText("");
            lines.getItems().clear();
        }
        offerExport();
        markStep();
    }

    private String chart() {
        return document.project().get().chart() == null ? "." : ", and the chart in “chart”.";
    }

    private void offerExport() {
        notice.getChildren().clear();
        if (model.shown.get() instanceof CodeModel.Written written && written.needsExport()) {
            Button export = Controls.button("Export the data", model::export);
            export.setDisable(model.exporting.busy().get());
            String names = Words.list(written.script().exports().stream()
                    .map(each -> each.source().name())
                    .toList());
            notice.getChildren()
                    .add(model.problem
                            .get()
                            .map(problem -> Banner.retried(problem, export))
                            .orElseGet(() -> new Banner(
                                    Banner.Tone.INFO,
                                    "This code cannot read " + names
                                            + " just as Wigeon does. It needs a Parquet file, saved beside the original.",
                                    export)));
        }
    }

    /** The steps come after the long account of how the data is read, so the view goes to the selected one. */
    private void markStep() {
        lines.refresh();
        lines.scrollTo(lines.getItems().stream()
                .filter(this::isMarked)
                .findFirst()
                .map(line -> Math.max(0, line.number() - 1 - LINES_ABOVE))
                .orElse(0));
    }

    private boolean isMarked(Colouring.Line line) {
        return line.step() > 0 && line.step() == document.selected().get();
    }

    private void copyAll() {
        if (model.shown.get() instanceof CodeModel.Written written) {
            Controls.copy(written.script().text());
            copy.setGraphic(new FontIcon(Feather.CHECK));
        }
    }

    private void copySelectedLines() {
        List<Colouring.Line> selected = lines.getSelectionModel().getSelectedItems();
        Controls.copy((selected.isEmpty() ? lines.getItems() : selected)
                .stream().map(Colouring.Line::text).collect(Collectors.joining("\n")));
    }

    private final class LineCell extends ListCell<Colouring.Line> {
        @Override
        protected void updateItem(Colouring.@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            boolean marked = line != null && isMarked(line);
            pseudoClassStateChanged(MARKED, marked);
            setAccessibleText(line == null ? null : line.text());
            setAccessibleHelp(marked ? "A line of the selected step" : null);
            setGraphic(line == null ? null : coloured(line));
        }

        private static Node coloured(Colouring.Line line) {
            HBox pieces = new HBox(Controls.label(String.valueOf(line.number()), "line-number"));
            pieces.setAlignment(Pos.BASELINE_LEFT);
            for (Colouring.Piece piece : line.pieces()) {
                pieces.getChildren()
                        .add(Controls.styled(
                                new Text(piece.text()),
                                "code-" + piece.kind().name().toLowerCase(Locale.ROOT)));
            }
            return pieces;
        }
    }
}
