package wigeon.ui.steps.form;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.engine.plan.Status;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.SortKey;
import wigeon.ui.document.Document;
import wigeon.ui.document.DroppedColumn;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Option;
import wigeon.ui.kit.Picker;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.TextBox;
import wigeon.ui.steps.FindingsModel;
import wigeon.ui.steps.JoinModel;
import wigeon.ui.steps.StepsModel;
import wigeon.ui.steps.ValuesModel;

/** Makes the controls of one step's editor, each tied to a part of the step. */
public final class Form {
    private static final String BLANK = "blank";

    /** What editors need from outside. */
    public record Tools(Document document, Shell shell, ValuesModel values, JoinModel joins, FindingsModel findings) {}

    private final StepsModel model;
    private final int index;
    private final Tools tools;
    private final Schema schema;
    private final List<Node> heading = new ArrayList<>();
    private final List<Consumer<Status>> watchers = new ArrayList<>();
    private final List<Runnable> cleanUps = new ArrayList<>();

    public Form(StepsModel model, int index, Tools tools) {
        this.model = model;
        this.index = index;
        this.tools = tools;
        schema = model.columnsBefore(index);
    }

    public Tools tools() {
        return tools;
    }

    /** The columns that reach the step. */
    public Schema schema() {
        return schema;
    }

    public StepsModel model() {
        return model;
    }

    /** The step's place in the list, counted from 0. */
    public int index() {
        return index;
    }

    /** The columns that earlier steps have left out. */
    public List<DroppedColumn> dropped() {
        return model.dropped(index);
    }

    public List<String> laterNames() {
        return model.namesAfter(index);
    }

    /** Controls added here take the place of the card's title. */
    public List<Node> heading() {
        return heading;
    }

    /** Calls back whenever the plan has caught up with the step. */
    public void onPlanned(Consumer<Status> watcher) {
        watchers.add(watcher);
    }

    public void planned(Status status) {
        // A watcher may build controls that watch too.
        for (int place = 0; place < watchers.size(); place++) {
            watchers.get(place).accept(status);
        }
    }

    public void onClose(Runnable cleanUp) {
        cleanUps.add(cleanUp);
    }

    public void close() {
        cleanUps.forEach(Runnable::run);
    }

    /** The type of a column; text if there is no such column. */
    public ColumnType typeOf(String column) {
        return schema.find(column)
                .or(() -> model.dropped(index, column).map(DroppedColumn::column))
                .map(Column::type)
                .orElse(ColumnType.TEXT);
    }

    public List<Column> columns(Predicate<ColumnType> fits) {
        return schema.columns().stream()
                .filter(column -> fits.test(column.type()))
                .toList();
    }

    public Picker<Column> column(Draft<String> name) {
        return column(name, type -> true);
    }

    public Picker<Column> column(Draft<String> name, Predicate<ColumnType> fits) {
        return columnAmong(name, columns(fits)).offering(() -> hidden(fits, name::set));
    }

    /** A picker that adds one of the columns to something. */
    public Picker<Column> columnAdder(String prompt, List<Column> columns, Consumer<String> add) {
        return Picker.ofColumns(prompt, columns)
                .onPick(column -> add.accept(column.name()))
                .offering(() -> hidden(type -> true, add));
    }

    /** Picking a hidden column also shows it. */
    private List<Option<Runnable>> hidden(Predicate<ColumnType> fits, Consumer<String> pick) {
        return DroppedColumn.offers(
                tools.document(), index, column -> fits.test(column.type()), column -> pick.accept(column.name()));
    }

    public static Picker<Column> columnAmong(Draft<String> name, List<Column> columns) {
        Picker<Column> picker = Picker.ofColumns("Column", columns).onPick(column -> name.set(column.name()));
        if (!name.get().isEmpty()) {
            picker.showing(new Schema(columns).find(name.get()).orElse(new Column(name.get(), "VARCHAR")));
        }
        return blankIf(name.get().isEmpty(), Controls.growing(picker));
    }

    /** Some words, then a chip for each chosen column, then a way to add one. */
    public Line columnList(String words, Draft<List<String>> names, String whenNone) {
        return columnList(words, names, whenNone, type -> true);
    }

    public Line columnList(String words, Draft<List<String>> names, String whenNone, Predicate<ColumnType> fits) {
        Line line = new Line(word(words));
        for (int place = 0; place < names.get().size(); place++) {
            int chosen = place;
            Button chip = Controls.button(names.get().get(place), () -> Draft.remove(names, chosen), "chip");
            chip.setGraphic(new FontIcon(Feather.X));
            chip.setContentDisplay(ContentDisplay.RIGHT);
            line.add(Controls.described(chip, "Remove " + chip.getText()));
        }
        List<Column> others = columns(fits).stream()
                .filter(column -> names.get().stream().noneMatch(column.name()::equalsIgnoreCase))
                .toList();
        Picker<Column> add =
                columnAdder(names.get().isEmpty() ? whenNone : "+ Column", others, column -> Draft.add(names, column));
        return line.add(names.get().isEmpty() ? Controls.growing(add) : Controls.styled(add, "as-link"));
    }

    public Line groups(Draft<List<String>> names) {
        return columnList(names.get().isEmpty() ? "among" : "for each", names, "all rows, or choose a group");
    }

    public Line sortKey(Draft<SortKey> key) {
        return new Line(
                column(key.part(SortKey::column, (old, column) -> new SortKey(column, old.descending()))),
                choice(
                        "Direction",
                        key.part(SortKey::descending, (old, descending) -> new SortKey(old.column(), descending)),
                        List.of(false, true),
                        descending -> new SortKey(key.get().column(), descending).direction(schema)));
    }

    public static <T> Picker<T> choice(
            String description, Draft<T> value, List<T> choices, Function<T, String> naming) {
        return new Picker<>(description, choices, naming)
                .alsoCalled(Synonyms::of)
                .showing(value.get())
                .onPick(value::set);
    }

    public static TextField text(String prompt, Draft<String> value) {
        TextField field = Controls.growing(new TextBox(value.get(), prompt));
        field.textProperty().addListener((property, before, text) -> value.type(text, field));
        return field;
    }

    /** For a separator or the like. It shows a sign for each space, which would otherwise be invisible. */
    public static TextField mark(String prompt, Draft<String> mark) {
        TextField field = text(
                prompt,
                mark.part(
                        text -> text.replace(' ', '␣').replace('\t', '⇥').replace('\n', '↵'),
                        (old, text) -> text.replace('␣', ' ').replace('⇥', '\t').replace('↵', '\n')));
        field.setTextFormatter(new TextFormatter<>(change -> {
            change.setText(change.getText().replace(' ', '␣'));
            return change;
        }));
        return blankIf(field.getLength() == 0, field);
    }

    /** Takes only digits; while empty it gives 0. */
    public static TextField wholeNumber(String prompt, Draft<Long> value) {
        TextField field = text(
                prompt,
                value.part(
                        number -> number == 0 ? "" : number.toString(),
                        (old, text) -> text.isEmpty() ? 0 : Long.parseLong(text)));
        field.setTextFormatter(
                new TextFormatter<>(change -> change.getControlNewText().matches("\\d{0,15}") ? change : null));
        return field;
    }

    public static CheckBox tick(String text, Draft<Boolean> value) {
        CheckBox box = new CheckBox(text);
        box.setSelected(value.get());
        box.setWrapText(true);
        box.setOnAction(event -> value.set(box.isSelected()));
        return box;
    }

    public static Label word(String text) {
        return Controls.paragraph(text, Styles.TEXT_MUTED);
    }

    /** One row for each item, with a button that removes it while there are more than {@code fewest}. */
    public static <T> VBox each(Draft<List<T>> items, int fewest, String noun, Function<Draft<T>, Region> editor) {
        VBox rows = Controls.column();
        for (int place = 0; place < items.get().size(); place++) {
            int item = place;
            Region row = editor.apply(Draft.item(items, item));
            rows.getChildren()
                    .add(items.get().size() > fewest ? removable(row, noun, () -> Draft.remove(items, item)) : row);
        }
        return Controls.shownWhen(rows, Bindings.isNotEmpty(rows.getChildren()));
    }

    public static HBox removable(Region content, String noun, Runnable remove) {
        return Controls.styled(
                new HBox(
                        Controls.growing(content),
                        Controls.iconButton(Feather.X, "Remove this " + noun, remove, Styles.FLAT, "quiet")),
                "removable");
    }

    /** Marks a control that the user still has to fill in, so that the focus can go there. */
    public static <T extends Control> T blankIf(boolean blank, T control) {
        control.getProperties().put(BLANK, blank);
        return control;
    }

    public static boolean isBlank(Control control) {
        return control.getProperties().getOrDefault(BLANK, false).equals(true)
                && !(control instanceof TextInputControl text && text.getLength() > 0);
    }
}
