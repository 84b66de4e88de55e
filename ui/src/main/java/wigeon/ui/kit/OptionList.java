package wigeon.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A search box over a list, which drops down from a control. The arrow keys and Enter work from either. */
public final class OptionList<T> {
    private static final int MOST_VISIBLE = 18;
    private static final double ROW_EM = 2.15;
    private static final PseudoClass STARTS_SECTION = PseudoClass.getPseudoClass("starts-section");

    private final TextField search = Controls.searchBox("Search");
    private final Label note = Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final VBox box = new VBox();
    private final DropDown dropDown = new DropDown(box);
    private final ListView<Option<T>> list;
    private final Consumer<List<Option<T>>> fill;
    private final IntConsumer choose;
    private List<Option<T>> options = List.of();
    private @Nullable GroupList groups;

    /** Closes once the user has picked an option. */
    public OptionList(String name, Consumer<T> picked) {
        list = new ListView<>();
        fill = shown -> list.getItems().setAll(shown);
        choose = index -> {
            dropDown.hide();
            picked.accept(list.getItems().get(index).value());
        };
        list.setCellFactory(view -> new OptionCell());
        assemble(name);
    }

    /** Stays open while the user ticks and unticks options. */
    public OptionList(String name, Predicate<T> ticked, BiConsumer<List<T>, Boolean> onTick) {
        TickList<Option<T>> ticks = new TickList<>(
                option -> ticked.test(option.value()),
                (range, on) -> onTick.accept(range.stream().map(Option::value).toList(), on));
        list = ticks;
        fill = ticks::show;
        choose = ticks::toggle;
        ticks.setCellFactory(view -> {
            ListCell<Option<T>> cell = new TickList.TickCell<>(ticks, Option::row);
            cell.accessibleTextProperty().bind(cell.itemProperty().map(OptionList::spoken));
            return choosing(cell);
        });
        assemble(name);
    }

    public void setOptions(List<Option<T>> all) {
        options = all;
        filter();
    }

    public ReadOnlyStringProperty searchText() {
        return search.textProperty();
    }

    /** A line under the list; none if it is empty. */
    public void setNote(String text) {
        note.setText(text);
    }

    public void select(Option<T> option) {
        select(list.getItems().indexOf(option));
    }

    /** Shows one section at a time, beside the names of all. Returns the number of rows that this needs. */
    public int group(List<String> names) {
        Map<Integer, Long> sizes = Option.matching(options, "").stream()
                .collect(Collectors.groupingBy(Option::section, TreeMap::new, Collectors.counting()));
        GroupList side = new GroupList(names, List.copyOf(sizes.keySet()), ROW_EM);
        groups = side;
        side.getSelectionModel().selectedItemProperty().subscribe(section -> filter());
        box.getChildren().remove(list);
        box.getChildren()
                .add(
                        1,
                        Controls.styled(
                                new HBox(
                                        Controls.shownWhen(
                                                side, search.textProperty().map(String::isBlank)),
                                        Controls.growing(list)),
                                "grouped"));
        side.prefHeightProperty().bind(list.prefHeightProperty());
        return sizes.values().stream().mapToInt(Long::intValue).reduce(sizes.size(), Math::max);
    }

    /** A short list hides its search box until the user types. */
    public void hideSearch() {
        search.setVisible(false);
    }

    /** Opens with room for so many rows, and for labels of at least so many letters. */
    public DropDown showAt(Region anchor, int rows, int letters) {
        int longest = options.stream()
                .mapToInt(option -> option.label().length() + option.detail().length())
                .reduce(letters, Math::max);
        box.setStyle("-fx-pref-width: "
                + (groups == null ? Math.min(32, 7 + longest * 0.56) : GroupList.WIDTH_EM + 2 + longest * 0.56)
                + "em;");
        list.setStyle("-fx-fixed-cell-size: " + ROW_EM + "em; -fx-min-height: 0; -fx-pref-height: "
                + (Math.max(1, Math.min(MOST_VISIBLE, rows)) * (ROW_EM + 0.02) + 0.2) + "em;");
        dropDown.showAt(anchor);
        (search.isVisible() ? search : list).requestFocus();
        return dropDown;
    }

    private void assemble(String name) {
        list.setAccessibleText(name);
        search.managedProperty().bind(search.visibleProperty());
        search.textProperty().addListener((property, before, text) -> filter());
        box.getChildren()
                .addAll(
                        search,
                        list,
                        Controls.shownWhen(note, note.textProperty().isNotEmpty()));
        box.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        box.addEventFilter(KeyEvent.KEY_TYPED, key -> {
            if (!search.isFocused() && key.getCharacter().matches("[^\\p{Cntrl} ]")) {
                search.setVisible(true);
                search.requestFocus();
                search.appendText(key.getCharacter());
                key.consume();
            }
        });
    }

    private void filter() {
        boolean searching = !search.getText().isBlank();
        list.setPlaceholder(Controls.label(searching ? "Nothing matches" : "Nothing to choose", Styles.TEXT_MUTED));
        list.getPlaceholder().opacityProperty().bind(note.textProperty().map(text -> text.isEmpty() ? 1 : 0));
        GroupList side = searching ? null : groups;
        fill.accept(Option.matching(options, search.getText()).stream()
                .filter(option -> side == null || option.section() == side.section())
                .toList());
        select(0);
    }

    private void select(int index) {
        list.getSelectionModel().select(Math.max(0, index));
        list.scrollTo(Math.max(0, index - 3));
    }

    private void steer(KeyEvent key) {
        int selected = list.getSelectionModel().getSelectedIndex();
        if (key.getCode() == KeyCode.ENTER) {
            if (selected >= 0) {
                choose.accept(selected);
            }
        } else if (key.getCode() == KeyCode.ESCAPE) {
            dropDown.hide();
        } else if (key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.UP) {
            move(selected, key.getCode() == KeyCode.DOWN ? 1 : -1);
        } else {
            return;
        }
        key.consume();
    }

    /** Past the end of one group comes the next. */
    private void move(int from, int by) {
        boolean beyond = from + by < 0 || from + by >= list.getItems().size();
        if (beyond && groups != null && groups.isVisible() && groups.move(by)) {
            select(by > 0 ? 0 : list.getItems().size() - 1);
        } else {
            select(from + by);
        }
    }

    private ListCell<Option<T>> choosing(ListCell<Option<T>> cell) {
        cell.setOnMouseClicked(click -> {
            boolean onTickBox = cell.lookupAll(".check-box").stream().anyMatch(Node::isHover);
            if (!cell.isEmpty() && !onTickBox) {
                choose.accept(cell.getIndex());
            }
        });
        return cell;
    }

    private static String spoken(Option<?> option) {
        return (option.label() + " " + option.detail()).strip();
    }

    private final class OptionCell extends ListCell<Option<T>> {
        OptionCell() {
            setPrefWidth(0);
            choosing(this);
        }

        @Override
        protected void updateItem(@Nullable Option<T> option, boolean empty) {
            super.updateItem(option, empty);
            setGraphic(option == null ? null : option.row());
            setAccessibleText(option == null ? null : spoken(option));
            pseudoClassStateChanged(
                    STARTS_SECTION,
                    option != null
                            && getIndex() > 0
                            && search.getText().isBlank()
                            && list.getItems().get(getIndex() - 1).section() != option.section());
        }
    }
}
