package wigeon.ui.steps.cleaning;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Phrases;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.DropDown;
import wigeon.ui.kit.Option;
import wigeon.ui.kit.OptionList;
import wigeon.ui.kit.Picker;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;

/** Chooses one column with one click, and any number of them by ticking. */
final class ColumnsChooser {
    private static final int ROWS = 13;

    private ColumnsChooser() {}

    static Line line(String word, Draft<List<String>> names, Predicate<ColumnType> fits, Form form) {
        Line line = new Line(Form.word(word));
        List<Column> columns = form.columns(fits);
        if (names.get().size() > 1) {
            Button chosen = Controls.styled(
                    Controls.growing(new Button(Phrases.run(names.get(), form.schema()))), "value-list");
            chosen.setMnemonicParsing(false);
            chosen.setAccessibleHelp("Opens the list of columns");
            chosen.setOnAction(event -> tick(chosen, names, columns, form));
            return line.add(chosen);
        }
        Picker<Column> one =
                form.column(names.part(all -> all.stream().findFirst().orElse(""), (old, name) -> List.of(name)), fits);
        line.add(one);
        if (columns.size() > 1) {
            one.offering(() -> List.of(
                    Option.<Runnable>of(() -> tick(one, names, columns, form), "Several columns…")
                            .inSection(2),
                    Option.<Runnable>of(() -> names.set(new Schema(columns).names()), "All of these")
                            .inSection(2)));
            line.add(Controls.link("+ Columns", () -> tick(one, names, columns, form)));
        }
        return line;
    }

    private static void tick(Region anchor, Draft<List<String>> names, List<Column> columns, Form form) {
        Set<String> ticked = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        ticked.addAll(names.get());
        OptionList<String> list = new OptionList<>("Columns", ticked::contains, (range, on) -> {
            range.forEach(on ? ticked::add : ticked::remove);
            names.type(form.schema().names().stream().filter(ticked::contains).toList(), anchor);
        });
        list.setOptions(form.schema().columns().stream()
                .filter(column -> columns.contains(column) || ticked.contains(column.name()))
                .map(column -> Option.of(column.name(), column))
                .toList());
        list.setNote("Shift-click ticks a whole run.");
        DropDown open = list.showAt(anchor, Math.min(ROWS, columns.size()), 20);
        // The rest of the editor depends on the columns, and is built afresh once they are settled.
        open.setOnHidden(hidden -> names.set(names.get()));
        form.onClose(() -> {
            open.setOnHidden(null);
            open.hide();
        });
    }
}
