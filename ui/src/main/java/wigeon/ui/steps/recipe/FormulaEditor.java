package wigeon.ui.steps.recipe;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TextArea;
import javafx.scene.control.skin.TextAreaSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.formula.Completion;
import wigeon.engine.formula.FormulaError;
import wigeon.engine.formula.FormulaFunction;
import wigeon.engine.formula.Functions;
import wigeon.engine.formula.Token;
import wigeon.engine.plan.Status;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.ColumnGone;
import wigeon.engine.step.recipe.TypedFormula;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;
import wigeon.ui.kit.TypeBadge;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;

/** A box for a formula, which completes names, explains functions and underlines what is wrong. */
public final class FormulaEditor extends VBox {
    private static final int MOST_COMPLETIONS = 5;
    private static final String EXAMPLE =
            "For example IF(delay > 15, \"late\", \"on time\"). Start typing a name to complete it.";

    private final TextArea text = Controls.styled(new TextArea(), "code", "formula");
    private final Pane marks = new Pane();
    private final ListView<Completion> completions = Controls.styled(new ListView<>(), "completions");
    private final Label usage = Controls.paragraph("", "code");
    private final Label help = Controls.paragraph(EXAMPLE, Styles.TEXT_MUTED);
    private final Schema schema;
    private List<IndexRange> faults = List.of();

    public FormulaEditor(Draft<TypedFormula> formula, Form form) {
        schema = form.schema();
        text.setText(formula.get().formula());
        text.setWrapText(true);
        text.setPrefRowCount(3);
        text.setAccessibleText("Formula");
        text.textProperty().addListener((property, before, typed) -> {
            faults = List.of();
            mark();
            formula.type(new TypedFormula(typed), text);
        });
        // The caret moves after the text has changed.
        text.addEventHandler(KeyEvent.KEY_TYPED, key -> {
            if (!key.getCharacter().matches("[\\t\\r\\n\\e]")) {
                Platform.runLater(this::complete);
            }
        });
        text.caretPositionProperty().addListener((property, before, caret) -> {
            completions.getItems().clear();
            explain();
        });
        text.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        tabLeaves(text);
        Stream.of(text.scrollTopProperty(), text.widthProperty())
                .forEach(input -> input.addListener((property, before, after) -> Platform.runLater(this::mark)));
        marks.setMouseTransparent(true);
        marks.setManaged(false);
        completions.setFocusTraversable(false);
        completions.setCellFactory(view -> new CompletionCell());
        completions.getSelectionModel().selectedItemProperty().addListener((property, before, after) -> explain());
        Picker<Column> columns = Picker.ofColumns("+ Column", schema.columns());
        Picker<FormulaFunction> functions =
                new Picker<>("+ Function", Functions.all(), FormulaFunction::usage).alsoCalled(FormulaFunction::help);
        columns.onPick(column -> insert(columns, Token.spell(column.name())));
        functions.onPick(function -> insert(functions, function.name() + "("));
        getStyleClass().add("stack");
        getChildren()
                .addAll(
                        new StackPane(Form.blankIf(text.getLength() == 0, text), marks),
                        Controls.shownWhen(completions, Bindings.isNotEmpty(completions.getItems())),
                        Controls.styled(
                                Controls.row(
                                        Controls.styled(columns, "as-link"), Controls.styled(functions, "as-link")),
                                "links"),
                        Controls.shownWhen(usage, usage.textProperty().isNotEmpty()),
                        Controls.shownWhen(help, help.textProperty().isNotEmpty()));
        form.onPlanned(this::show);
        explain();
    }

    /** Tab moves on to the next control, as it does everywhere else. */
    public static void tabLeaves(TextArea area) {
        area.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB && !key.isConsumed() && !key.isControlDown() && !key.isShiftDown()) {
                key.consume();
                area.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
            }
        });
    }

    private void insert(Picker<?> picker, String piece) {
        picker.showing(null);
        text.replaceSelection(piece);
        text.requestFocus();
    }

    private void complete() {
        completions.getItems().setAll(Completion.at(text.getText(), text.getCaretPosition(), schema));
        completions.setStyle("-fx-pref-height: "
                + (Math.min(MOST_COMPLETIONS, completions.getItems().size()) * 2 + 0.3) + "em;");
        completions.getSelectionModel().selectFirst();
    }

    private void steer(KeyEvent key) {
        MultipleSelectionModel<Completion> selection = completions.getSelectionModel();
        KeyCode code = key.getCode();
        if (completions.getItems().isEmpty()) {
            return;
        }
        if (code == KeyCode.ENTER || code == KeyCode.TAB) {
            accept(selection.getSelectedItem());
        } else if (code == KeyCode.UP || code == KeyCode.DOWN) {
            selection.select(Math.floorMod(
                    selection.getSelectedIndex() + (code == KeyCode.UP ? -1 : 1),
                    completions.getItems().size()));
            completions.scrollTo(Math.max(0, selection.getSelectedIndex() - 2));
        } else if (code == KeyCode.ESCAPE) {
            completions.getItems().clear();
        } else {
            return;
        }
        key.consume();
    }

    private void accept(@Nullable Completion completion) {
        if (completion != null) {
            text.replaceText(completion.start(), completion.end(), completion.text());
            completions.getItems().clear();
            text.requestFocus();
        }
    }

    private void explain() {
        Optional<FormulaFunction> function = Optional.ofNullable(
                        completions.getSelectionModel().getSelectedItem())
                .map(Completion::function)
                .or(() -> Completion.enclosing(text.getText(), Math.min(text.getLength(), text.getCaretPosition())));
        usage.setText(function.map(FormulaFunction::usage).orElse(""));
        help.setText(function.map(FormulaFunction::help).orElse(text.getLength() == 0 ? EXAMPLE : ""));
    }

    private void show(Status status) {
        Problem problem = status instanceof Status.Broken broken ? broken.problem() : null;
        faults = List.of();
        if (problem instanceof FormulaError error) {
            faults = List.of(new IndexRange(error.start(), error.end()));
        } else if (problem instanceof ColumnGone gone) {
            faults = Token.split(text.getText()).stream()
                    .filter(token ->
                            token.kind() == Token.Kind.COLUMN && token.value().equalsIgnoreCase(gone.column()))
                    .map(token -> new IndexRange(token.start(), token.end()))
                    .toList();
        }
        Platform.runLater(this::mark);
    }

    private void mark() {
        marks.getChildren().clear();
        if (faults.isEmpty() || text.getScene() == null) {
            return;
        }
        text.applyCss();
        text.layout();
        if (text.getSkin() instanceof TextAreaSkin skin) {
            faults.stream()
                    .flatMapToInt(
                            fault -> IntStream.range(fault.getStart(), Math.min(fault.getEnd(), text.getLength())))
                    .mapToObj(skin::getCharacterBounds)
                    .filter(box -> box.getMinY() >= 0 && box.getMaxY() <= text.getHeight())
                    .forEach(box -> {
                        Region mark = Controls.styled(new Region(), "formula-fault");
                        mark.setManaged(false);
                        mark.resizeRelocate(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
                        marks.getChildren().add(mark);
                    });
        }
    }

    private final class CompletionCell extends ListCell<Completion> {
        CompletionCell() {
            setPrefWidth(0);
            setOnMouseClicked(click -> accept(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Completion completion, boolean empty) {
            super.updateItem(completion, empty);
            Column column = completion == null ? null : completion.column();
            FormulaFunction function = completion == null ? null : completion.function();
            setText(column != null ? column.name() : function != null ? function.usage() : null);
            setGraphic(column == null ? null : new TypeBadge(column.type()));
        }
    }
}
