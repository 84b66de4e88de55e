package wigeon.ui.table;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.NestedTypes;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.Expand;
import wigeon.engine.step.ShowDuplicates;
import wigeon.engine.step.SplitColumn;
import wigeon.engine.step.change.ChangeType;
import wigeon.engine.step.change.CleanText;
import wigeon.engine.step.change.FillMissing;
import wigeon.engine.step.change.ReplaceText;
import wigeon.engine.step.change.ReplaceValues;
import wigeon.engine.step.recipe.Operand;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.table.rows.ShownRows;

/** The part of a column's menu that cleans it, together with any other selected columns. */
final class CleaningMenu {
    private CleaningMenu() {}

    static Menu of(Column column, List<Column> chosen, ShownRows sheet, QuickStepsModel steps) {
        Menu menu = new Menu(chosen.size() == 1 ? "Clean" : "Clean " + Words.count(chosen.size(), "column"));
        menu.setDisable(!steps.canUse(column));
        List<Column> texts =
                chosen.stream().filter(each -> each.type() == ColumnType.TEXT).toList();
        List<MenuItem> items = menu.getItems();
        if (!texts.isEmpty()) {
            for (CleanText.Cleaning how : CleanText.Cleaning.values()) {
                String label = how.label().substring(0, 1).toUpperCase(Locale.ROOT)
                        + how.label().substring(1);
                items.add(Controls.item(label, () -> steps.change(texts, new CleanText(how))));
            }
            items.add(new SeparatorMenuItem());
            items.add(Controls.item("Find and replace…", () -> steps.change(texts, new ReplaceText("", ""))));
        }
        if (chosen.stream().noneMatch(each -> each.type() == ColumnType.OTHER)) {
            items.add(Controls.item(
                    texts.isEmpty() ? "Replace values…" : "Replace values or spellings…",
                    () -> steps.change(chosen, ReplaceValues.of())));
            items.add(
                    Controls.item("Fill missing values…", () -> steps.change(chosen, new FillMissing(Operand.BLANK))));
        }
        List<String> names = new Schema(chosen).names();
        items.add(Controls.item(
                "Show duplicates",
                () -> steps.add(
                        new ShowDuplicates(names, sheet.result().schema().unusedName("copies")))));
        return menu;
    }

    /** The way to take a column apart that its first values call for, if there is one. */
    static Stream<MenuItem> takingApart(Column column, ShownRows sheet, QuickStepsModel steps) {
        int place = sheet.columns().indexOf(column);
        List<String> values = sheet.result().firstRows().stream()
                .flatMap(row -> Stream.ofNullable(row.cell(place)))
                .toList();
        boolean json = column.type() == ColumnType.TEXT
                && values.stream().anyMatch(value -> value.matches("(?s)\\s*[\\[{].*"));
        if (json
                || NestedTypes.item(column.dataType()).isPresent()
                || !NestedTypes.fields(column.dataType()).isEmpty()) {
            return Stream.of(Controls.item("Expand lists and records", () -> steps.add(new Expand(column.name()))));
        }
        Menu split = new Menu("Split");
        for (SplitColumn.Into into : SplitColumn.Into.values()) {
            split.getItems()
                    .add(Controls.item(
                            "Into " + into.name().toLowerCase(Locale.ROOT),
                            () -> steps.add(SplitColumn.guessed(column.name(), values, into))));
        }
        return column.type() == ColumnType.TEXT ? Stream.of(split) : Stream.empty();
    }

    /** The Columns tab can read any spelling of dates and numbers, but only in the columns that come from the files. */
    static MenuItem changeType(List<Column> chosen, QuickStepsModel steps) {
        if (chosen.size() == 1 && steps.isFromFiles(chosen.get(0))) {
            return Controls.item("Change type…", steps::showColumnsTab);
        }
        Menu types = new Menu("Change type");
        ChangeType.TYPES.forEach(type -> types.getItems()
                .add(Controls.item(type.label(), () -> steps.change(chosen, new ChangeType(type, false)))));
        return types;
    }
}
