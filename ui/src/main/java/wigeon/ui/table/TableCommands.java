package wigeon.ui.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.FormatFields;
import wigeon.ui.table.grid.Grid;
import wigeon.ui.table.grid.GridCommands;
import wigeon.ui.table.grid.Spot;
import wigeon.ui.table.profile.ProfileCard;
import wigeon.ui.table.profile.ProfilesModel;
import wigeon.ui.table.rowpanel.RowModel;
import wigeon.ui.table.rows.Selection;
import wigeon.ui.table.rows.ShownRows;
import wigeon.ui.table.rows.TableModel;

/** What can be done to columns and cells, and the menus that offer it. */
final class TableCommands implements GridCommands {
    private static final int LONGEST_QUOTE = 28;

    private final Grid grid;
    private final TableModel model;
    private final ProfilesModel profiles;
    private final QuickStepsModel steps;
    private final CopyModel copying;
    private final RowModel row;
    private final ContextMenu menu = new ContextMenu();

    TableCommands(
            Grid grid,
            TableModel model,
            ProfilesModel profiles,
            QuickStepsModel steps,
            CopyModel copying,
            RowModel row) {
        this.grid = grid;
        this.model = model;
        this.profiles = profiles;
        this.steps = steps;
        this.copying = copying;
        this.row = row;
        // An open menu speaks of the rows that it was opened on.
        model.sheet().subscribe((before, after) -> menu.hide());
    }

    @Override
    public void showRow() {
        row.open().set(true);
    }

    @Override
    public void toggleRow() {
        row.open().set(!row.open().get());
    }

    @Override
    public void editCell(String typed) {
        Selection focus = model.selection().get();
        ShownRows sheet = model.sheet().get().orElse(null);
        if (sheet == null
                || model.rows().get() == 0
                || !sheet.pages().has(focus.row(), focus.column())
                || !steps.canCorrect()) {
            return;
        }
        model.select(Selection.cell(focus.row(), focus.column()));
        steps.withValue(sheet, focus.row(), focus.column(), value -> {
            String old = Objects.toString(value, "");
            // A box of one line would drop the breaks, and lists and records cannot be typed.
            if (sheet.columns().get(focus.column()).type() == ColumnType.OTHER
                    || (typed.isEmpty() && old.matches("(?s).*\\p{Cntrl}.*"))) {
                showRow();
            } else {
                grid.edit(typed.isEmpty() ? old : typed, typed.isEmpty(), text -> {
                    if (!text.equals(old)) {
                        steps.correct(sheet, focus.row(), focus.column(), text);
                    }
                });
            }
        });
    }

    @Override
    public void keepBars(Spot.Bars bars) {
        Column column = model.columns().get(bars.column());
        profiles.of(column).ifPresent(profile -> steps.keep(column, profile.chosen(bars.first(), bars.last())));
    }

    @Override
    public void openProfile(int column) {
        if (!model.stale().get()) {
            Column shown = model.columns().get(column);
            ProfileCard.show(
                    grid,
                    grid.below(column, OptionalLong.empty()),
                    grid.view().em(),
                    shown,
                    profiles,
                    bar -> steps.keep(shown, List.of(bar)));
        }
    }

    @Override
    public void hideMenu() {
        menu.hide();
    }

    @Override
    public void showColumnMenu(int column) {
        show(columnItems(column), grid.below(column, OptionalLong.empty()));
    }

    @Override
    public void showFocusMenu() {
        Selection focus = model.selection().get();
        if (model.columns().isEmpty()) {
            return;
        }
        if (focus.farRow() == Selection.END || model.rows().get() == 0) {
            showColumnMenu(focus.column());
        } else {
            grid.reveal(true, true);
            showCellMenu(focus.row(), focus.column(), grid.below(focus.column(), OptionalLong.of(focus.row())));
        }
    }

    @Override
    public void showCellMenu(long rowNumber, int place, Point2D where) {
        ShownRows sheet = model.sheet().get().orElseThrow();
        Column column = sheet.columns().get(place);
        List<MenuItem> items = new ArrayList<>();
        if (sheet.pages().has(rowNumber, place) && steps.canUse(column)) {
            String value = brief(column, sheet.pages().value(rowNumber, place));
            items.add(Controls.item("Keep only " + value, () -> steps.filter(sheet, rowNumber, place, true)));
            items.add(Controls.item("Exclude " + value, () -> steps.filter(sheet, rowNumber, place, false)));
            items.add(new SeparatorMenuItem());
            if (column.type() != ColumnType.OTHER) {
                items.add(item(steps.canCorrect(), "Correct this cell", () -> {
                    model.select(Selection.cell(rowNumber, place));
                    editCell("");
                }));
                items.add(Controls.item(
                        "Replace this value everywhere…",
                        () -> steps.withValue(
                                sheet, rowNumber, place, whole -> steps.replaceEverywhere(column, whole))));
                items.add(new SeparatorMenuItem());
            }
        }
        items.add(Controls.item("Copy", () -> copying.copy(true)));
        if (!model.selection().get().isOneCell()) {
            items.add(Controls.item("Copy without headers", () -> copying.copy(false)));
        }
        items.add(Controls.item("Show the whole row", this::showRow));
        items.add(new SeparatorMenuItem());
        items.add(new Menu("This column", null, columnItems(place).toArray(MenuItem[]::new)));
        show(items, where);
    }

    private List<MenuItem> columnItems(int place) {
        Column column = model.columns().get(place);
        Selection selection = model.selection().get();
        List<Column> chosen = selection.farRow() == Selection.END && selection.hasColumn(place)
                ? model.columns().subList(selection.firstColumn(), selection.lastColumn() + 1)
                : List.of(column);
        boolean usable = steps.canUse(column);
        boolean freezes = grid.frozen() != place + 1;
        ShownRows sheet = model.sheet().get().orElseThrow();
        List<MenuItem> items = new ArrayList<>(List.of(
                item(usable, "Sort " + direction(column, false), () -> steps.sort(column, false)),
                item(usable, "Sort " + direction(column, true), () -> steps.sort(column, true)),
                item(usable, "Count by this column", () -> steps.countBy(column)),
                item(usable, "Exclude missing values", () -> steps.filter(column, null, false)),
                item(!model.stale().get(), "Show the profile", () -> openProfile(place)),
                new SeparatorMenuItem(),
                CleaningMenu.of(column, chosen, sheet, steps)));
        CleaningMenu.takingApart(column, sheet, steps).filter(item -> usable).forEach(items::add);
        items.addAll(List.of(
                item(usable, "Rename…", () -> steps.rename(column)),
                formatMenu(column, chosen),
                CleaningMenu.changeType(chosen, steps),
                item(
                        chosen.size() < model.columns().size() && usable,
                        chosen.size() == 1 ? "Hide" : "Hide " + Words.count(chosen.size(), "column"),
                        () -> steps.hide(chosen)),
                new SeparatorMenuItem(),
                Controls.item("Fit the width", () -> grid.fitColumn(place)),
                item(
                        !freezes || grid.view().canFreeze(place + 1),
                        freezes ? "Freeze up to here" : "Unfreeze",
                        () -> grid.freeze(freezes ? place + 1 : 0))));
        return items;
    }

    private Menu formatMenu(Column column, List<Column> chosen) {
        Menu formats = new Menu("Format");
        formats.setDisable(!steps.canUse(column) || !FormatFields.suits(column.type()));
        List<Column> alike = chosen.stream()
                .filter(other -> other.type().goesWith(column.type()))
                .toList();
        for (ColumnFormat format : FormatFields.usual(column.type())) {
            formats.getItems().add(Controls.item(FormatFields.label(format), () -> steps.format(alike, format)));
        }
        formats.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Controls.item(
                                "Other…",
                                () -> steps.format(
                                        alike,
                                        Objects.requireNonNullElse(
                                                column.format(),
                                                FormatFields.usual(column.type())
                                                        .get(0)))),
                        item(column.format() != null, "No format", () -> steps.format(alike, null)));
        return formats;
    }

    private static MenuItem item(boolean enabled, String text, Runnable action) {
        MenuItem item = Controls.item(text, action);
        item.setDisable(!enabled);
        return item;
    }

    private static String direction(Column column, boolean descending) {
        return switch (column.type()) {
            case TEXT, OTHER -> descending ? "Z to A" : "A to Z";
            case WHOLE_NUMBER, DECIMAL_NUMBER -> descending ? "largest first" : "smallest first";
            case DATE, TIME, DATE_AND_TIME -> descending ? "latest first" : "earliest first";
            case YES_NO -> descending ? "Yes first" : "No first";
        };
    }

    private static String brief(Column column, @Nullable String value) {
        String words = CellFormat.inWords(column, value);
        if (value == null || value.isBlank()) {
            return value == null ? "missing values" : words;
        }
        boolean isLong = words.codePointCount(0, words.length()) > LONGEST_QUOTE;
        String shown = isLong ? words.substring(0, words.offsetByCodePoints(0, LONGEST_QUOTE)) + "…" : words;
        return column.type() == ColumnType.TEXT ? Words.quoted(shown) : shown;
    }

    private void show(List<MenuItem> items, Point2D where) {
        menu.hide();
        menu.getItems().setAll(items);
        menu.show(grid, where.getX(), where.getY());
    }
}
