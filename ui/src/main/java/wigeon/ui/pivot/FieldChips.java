package wigeon.ui.pivot;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.pivot.PivotField;
import wigeon.engine.pivot.PivotSpec;
import wigeon.engine.pivot.PivotValue;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.measure.Statistic;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.FormatFields;
import wigeon.ui.kit.Option;
import wigeon.ui.kit.Picker;
import wigeon.ui.kit.TypeBadge;
import wigeon.ui.kit.WrappingRow;

/** The pivot table's rows, columns and values, each a line of chips that can be changed, moved and removed. */
final class FieldChips extends GridPane {
    private static final List<PivotField.By> USUAL =
            List.of(PivotField.By.YEAR, PivotField.By.QUARTER, PivotField.By.MONTH);

    private final PivotModel model;
    private final List<WrappingRow> lines = new ArrayList<>();

    FieldChips(PivotModel model) {
        this.model = model;
        getStyleClass().add("pivot-fields");
        addLine("Rows", () -> fieldOptions(PivotSpec.Side.ROWS));
        addLine("Columns", () -> fieldOptions(PivotSpec.Side.COLUMNS));
        addLine("Values", this::valueOptions);
        model.choices().subscribe(choices -> {
            setDisable(choices.isEmpty());
            choices.ifPresent(current -> show(current.spec()));
        });
    }

    private void addLine(String name, Supplier<List<Option<Runnable>>> options) {
        Picker<String> add = Controls.styled(Picker.ofActions("+ Add", options), "pivot-add");
        add.setId("pivot-add-" + name.toLowerCase(Locale.ROOT));
        add.setAccessibleText("Add to " + name);
        add.setMinWidth(USE_PREF_SIZE);
        WrappingRow line = new WrappingRow(add);
        Label label = Controls.label(name, Styles.TEXT_MUTED, "pivot-line");
        label.setMinWidth(USE_PREF_SIZE);
        setValignment(label, VPos.TOP);
        setHgrow(line, Priority.ALWAYS);
        addRow(lines.size(), label, line);
        lines.add(line);
    }

    private void show(PivotSpec spec) {
        for (PivotSpec.Side side : PivotSpec.Side.values()) {
            List<PivotField> fields = spec.fields(side);
            fill(
                    lines.get(side.ordinal()),
                    fields.size(),
                    index -> fieldChip(spec, side, index),
                    fields.size() < PivotSpec.MOST_FIELDS);
        }
        fill(lines.get(2), spec.values().size(), index -> valueChip(spec, index), true);
    }

    private static void fill(WrappingRow line, int count, IntFunction<Node> chip, boolean roomForMore) {
        Node add = line.getChildren().get(line.getChildren().size() - 1);
        add.setDisable(!roomForMore);
        if (line.isFocusWithin()) {
            add.requestFocus();
        }
        line.getChildren().remove(0, line.getChildren().size() - 1);
        line.getChildren().addAll(0, IntStream.range(0, count).mapToObj(chip).toList());
    }

    private Node fieldChip(PivotSpec spec, PivotSpec.Side side, int index) {
        List<PivotField> fields = spec.fields(side);
        PivotField field = fields.get(index);
        Consumer<List<PivotField>> set = changed -> model.change(now -> now.with(side, changed));
        List<MenuItem> menu = new ArrayList<>();
        if (schema().find(field.column())
                .filter(column -> column.type().hasDate())
                .isPresent()) {
            for (PivotField other : ways(field.column())) {
                String words =
                        other.by() == null ? "Each value" : "By " + other.by().label();
                menu.add(choice(
                        words, other.equals(field), () -> set.accept(edited(fields, list -> list.set(index, other)))));
            }
            menu.add(new SeparatorMenuItem());
        }
        menu.addAll(moves(fields, index, set));
        PivotSpec.Side other = side == PivotSpec.Side.ROWS ? PivotSpec.Side.COLUMNS : PivotSpec.Side.ROWS;
        List<PivotField> without = edited(fields, list -> list.remove(index));
        MenuItem across = Controls.item(
                side == PivotSpec.Side.ROWS ? "Move to Columns" : "Move to Rows",
                () -> model.change(now ->
                        now.with(side, without).with(other, edited(now.fields(other), list -> list.add(field)))));
        across.setDisable(spec.fields(other).size() == PivotSpec.MOST_FIELDS);
        menu.add(across);
        return chip(field.label(), menu, () -> set.accept(without));
    }

    private Node valueChip(PivotSpec spec, int index) {
        PivotValue value = spec.values().get(index);
        Consumer<List<PivotValue>> setAll = changed -> model.change(now -> now.withValues(changed));
        Consumer<PivotValue> set = changed -> setAll.accept(edited(spec.values(), list -> list.set(index, changed)));
        List<MenuItem> menu = new ArrayList<>();
        schema().find(value.column()).ifPresent(column -> {
            PivotValue.statisticsFor(column.type())
                    .forEach(statistic -> menu.add(choice(
                            statistic.label(),
                            statistic == value.statistic(),
                            () -> set.accept(value.with(statistic)))));
            menu.add(new SeparatorMenuItem());
        });
        List<MenuItem> percents = new ArrayList<>();
        percents.add(choice("As it is", value.percentOf() == null, () -> set.accept(value.asPercentOf(null))));
        for (PivotValue.Whole whole : PivotValue.Whole.values()) {
            percents.add(choice(
                    "As a percent of " + whole.label(),
                    whole == value.percentOf(),
                    () -> set.accept(value.asPercentOf(whole))));
        }
        percents.forEach(item -> item.setDisable(!PivotValue.hasParts(value.statistic())));
        menu.addAll(percents);
        schema().find(value.column())
                .filter(column -> column.type().isNumber())
                .ifPresent(column -> menu.addAll(List.of(new SeparatorMenuItem(), formats(column))));
        if (spec.values().size() > 1) {
            menu.add(new SeparatorMenuItem());
            menu.addAll(moves(
                    spec.values(),
                    index,
                    changed -> model.change(now -> now.sorted(null).withValues(changed))));
        }
        boolean last = spec.values().equals(PivotSpec.BLANK.values());
        return chip(
                value.label(),
                menu,
                last ? null : () -> setAll.accept(edited(spec.values(), list -> list.remove(index))));
    }

    private Menu formats(Column column) {
        Menu formats = new Menu("Format the column");
        FormatFields.usual(column.type())
                .forEach(format -> formats.getItems()
                        .add(choice(
                                FormatFields.label(format),
                                format.equals(column.format()),
                                () -> model.format(column, format))));
        return formats;
    }

    private static <T> List<MenuItem> moves(List<T> items, int index, Consumer<List<T>> set) {
        return IntStream.of(index - 1, index + 1)
                .filter(place -> place >= 0 && place < items.size())
                .mapToObj(place -> Controls.item(
                        place < index ? "Move left" : "Move right",
                        () -> set.accept(edited(items, list -> Collections.swap(list, index, place)))))
                .toList();
    }

    private static Node chip(String label, List<MenuItem> menu, @Nullable Runnable remove) {
        MenuButton name = new MenuButton(CellFormat.oneLine(label));
        name.setMnemonicParsing(false);
        name.getItems().setAll(menu);
        HBox chip = Controls.styled(new HBox(name), "pivot-chip");
        if (remove != null) {
            chip.getChildren().add(Controls.iconButton(Feather.X, "Remove " + label, remove, Styles.FLAT));
        }
        return chip;
    }

    private static MenuItem choice(String words, boolean chosen, Runnable choose) {
        CheckMenuItem item = new CheckMenuItem(words);
        item.setSelected(chosen);
        item.setOnAction(event -> {
            item.setSelected(chosen);
            choose.run();
        });
        return item;
    }

    private List<Option<Runnable>> fieldOptions(PivotSpec.Side side) {
        PivotSpec spec = model.choices().get().orElseThrow().spec();
        List<Option<Runnable>> options = new ArrayList<>();
        for (Column column : schema().columns()) {
            for (PivotField field :
                    column.type().hasDate() ? ways(column.name()) : List.of(PivotField.of(column.name()))) {
                if (PivotField.fits(column.type())
                        && !spec.rows().contains(field)
                        && !spec.columns().contains(field)) {
                    boolean listed = field.by() == null || USUAL.contains(field.by());
                    options.add(new Option<>(
                            () -> model.addField(side, field),
                            field.label(),
                            "",
                            "",
                            () -> new TypeBadge(column.type()),
                            listed ? 0 : Option.UNLISTED));
                }
            }
        }
        return options;
    }

    private List<Option<Runnable>> valueOptions() {
        List<Option<Runnable>> options = new ArrayList<>();
        for (Column column : schema().columns()) {
            Statistic statistic = !column.type().isNumber()
                    ? Statistic.DISTINCT
                    : column.format() instanceof ColumnFormat.Numeric format && format.isPercentage()
                            ? Statistic.AVERAGE
                            : Statistic.SUM;
            options.add(Option.<Runnable>of(() -> model.addValue(PivotValue.of(statistic, column.name())), column)
                    .detailed(statistic.label().toLowerCase(Locale.ROOT))
                    .inSection(column.type().isNumber() ? 0 : 2));
        }
        options.add(Option.<Runnable>of(() -> model.addValue(PivotValue.ROWS), Statistic.ROWS.label())
                .alsoCalled("count")
                .inSection(1));
        return options;
    }

    private static List<PivotField> ways(String date) {
        return Stream.concat(
                        Stream.of(PivotField.By.values()).map(by -> new PivotField(date, by)),
                        Stream.of(PivotField.of(date)))
                .toList();
    }

    private Schema schema() {
        return model.choices().get().orElseThrow().schema();
    }

    private static <T> List<T> edited(List<T> items, Consumer<List<T>> edit) {
        List<T> copy = new ArrayList<>(items);
        edit.accept(copy);
        return copy;
    }
}
