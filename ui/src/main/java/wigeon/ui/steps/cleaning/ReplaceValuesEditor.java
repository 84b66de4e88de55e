package wigeon.ui.steps.cleaning;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.ChangeColumns;
import wigeon.engine.step.change.ReplaceValues;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;
import wigeon.ui.steps.form.ValueList;

/** Edits a list of replacements. Only a few show at a time, since there may be thousands. */
public final class ReplaceValuesEditor {
    private static final int MOST_SHOWN = 6;
    private static final int MORE_SHOWN = 30;

    private final Draft<ReplaceValues> list;
    private final Draft<List<ReplaceValues.Pair>> pairs;
    private final Form form;
    private final List<Column> columns;
    private final VBox rows = Controls.column();
    private final TextField search;

    private ReplaceValuesEditor(Draft<ChangeColumns> step, Form form) {
        this.form = form;
        list = ChangeEditors.change(step, ReplaceValues.class);
        pairs = list.part(ReplaceValues::pairs, (old, changed) -> new ReplaceValues(changed, old.seen()));
        search = Controls.searchBox("Search " + Words.count(pairs.get().size(), "value"));
        columns = step.get().columns().stream()
                .flatMap(name -> form.schema().find(name).stream())
                .toList();
    }

    public static Node of(Draft<ChangeColumns> step, Form form) {
        return new ReplaceValuesEditor(step, form).editor();
    }

    private Node editor() {

        VBox editor = Controls.column(Controls.shownWhen(rows, Bindings.isNotEmpty(rows.getChildren())));

        search.textProperty().subscribe(text -> show(MOST_SHOWN));
        if (pairs.get().size() > MOST_SHOWN) {
            editor.getChildren().add(0, search);
        }
        if (!columns.isEmpty()) {
            editor.getChildren().add(links());
        }
        return Controls.shownWhen(
                editor,
                new SimpleBooleanProperty(!columns.isEmpty() || !pairs.get().isEmpty()));
    }

    /** The latest pairs that hold the text searched for. */
    private void show(int most) {
        String wanted = search.getText().toLowerCase(Locale.ROOT);
        List<ReplaceValues.Pair> all = pairs.get();
        List<Integer> found = IntStream.range(0, all.size())
                .filter(place -> (ValueList.shown(all.get(place).from()) + "\n"
                                + ValueList.shown(all.get(place).to()))
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .boxed()
                .toList();
        int left = Math.max(0, found.size() - most);
        rows.getChildren().setAll(found.stream().skip(left).map(this::row).toList());
        if (left > 0) {
            int more = Math.min(left, MORE_SHOWN);
            rows.getChildren().add(0, Controls.link("Show " + more + " more", () -> show(most + more)));
        }
    }

    private Node row(int place) {
        Draft<ReplaceValues.Pair> pair = Draft.item(pairs, place);
        TextField to = newValue(pair.part(
                now -> Objects.toString(now.to(), ""),
                (old, text) -> new ReplaceValues.Pair(old.from(), text.isEmpty() ? null : text)));
        Form.blankIf(place == pairs.get().size() - 1, to);
        return Form.removable(becoming(pair.get().from(), to), "value", () -> Draft.remove(pairs, place));
    }

    /** A box that gives a missing value while it is empty. */
    static TextField newValue(Draft<String> text) {
        return Form.text("missing", text);
    }

    /** An old value and the box for its new one, in equal halves. */
    static HBox becoming(@Nullable String from, TextField to) {
        Label old = Controls.growing(Controls.label(ValueList.shown(from)));
        Controls.described(old, old.getText());
        to.setAccessibleText(old.getText() + " becomes");
        Stream.of(old, to).forEach(half -> half.setPrefWidth(1));
        Label arrow = Controls.label("→", Styles.TEXT_MUTED);
        arrow.setMinWidth(Region.USE_PREF_SIZE);
        return Controls.row(old, arrow, to);
    }

    private Node links() {
        Line links = Controls.styled(new Line(), "links");
        links.add(Controls.link(
                "+ Value",
                () -> ValueList.pickValue(
                        form,
                        links,
                        columns,
                        value -> pairs.get().stream().noneMatch(pair -> Objects.equals(pair.from(), value)),
                        (value, all) -> list.set(list.get()
                                .plus(new ReplaceValues.Pair(value, null))
                                .having(all)))));
        if (columns.stream().allMatch(column -> column.type() == ColumnType.TEXT)) {
            links.add(Controls.link("Find similar spellings…", this::propose));
        }
        return links;
    }

    private void propose() {
        Document document = form.tools().document();
        SpellingsModel model =
                SpellingsModel.among(document, document.plan().get().after(form.index()), columns, list.get());
        SpellingsWindow.show(
                "Similar spellings in " + Phrases.run(new Schema(columns).names(), form.schema()),
                model,
                form,
                () -> list.set(model.agreed(list.get())));
    }
}
