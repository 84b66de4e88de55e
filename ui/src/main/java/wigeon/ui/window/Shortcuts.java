package wigeon.ui.window;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import wigeon.engine.os.OperatingSystem;
import wigeon.ui.kit.Controls;

/** Every key that does something, by where it does it. Those of the menus are read from the menus. */
final class Shortcuts {
    private record Key(String does, String keys) {}

    private record Section(String name, List<Key> keys) {}

    private static final Section ANYWHERE = new Section(
            "Anywhere",
            List.of(
                    key("Between the steps and the tab", "F6"),
                    key("Open a list", "Alt+Down"),
                    key("Close a list or a small window", "Esc")));
    private static final List<Section> OUTSIDE_MENUS = List.of(
            new Section(
                    "On a card",
                    List.of(
                            new Key("Select another", "↑ ↓"),
                            key(
                                    "Delete the step",
                                    OperatingSystem.current().deleteKeys().get(0)),
                            key("Offer values, in a box", "Down"),
                            key("Complete a formula’s word", "Tab"),
                            key("Tick a column", "Space"),
                            new Key("Move a column", shown("Alt+Up") + " " + shown("Alt+Down")))),
            new Section(
                    "In the table",
                    List.of(
                            key("Show the whole row", "Enter"),
                            key("The column’s menu", "Alt+Down"),
                            key("The cell’s menu", "Shift+F10"),
                            key("Select the column", OperatingSystem.current().selectColumnKeys()),
                            key("Select the row", "Shift+Space"),
                            new Key("Select more", "Shift+arrows"),
                            key("First cell", "Shortcut+Home"),
                            key("Last cell", "Shortcut+End"),
                            new Key("Choose bars, in a profile", "← →"),
                            key("Keep those rows", "Enter"))),
            new Section("In the Columns tab", List.of(key("Show or hide", "Space"), key("Rename", "F2"))),
            new Section(
                    "On a chart",
                    List.of(new Key("Zoom in", "+"), new Key("Move about", "arrows"), key("Zoom out", "Esc"))));

    private Shortcuts() {}

    static Parent view(MenuBar bar) {
        FlowPane sections = Controls.styled(new FlowPane(), "shortcuts");
        List<Section> all = Stream.of(
                        Stream.of(ANYWHERE), bar.getMenus().stream().map(Shortcuts::section), OUTSIDE_MENUS.stream())
                .flatMap(Function.identity())
                .filter(section -> !section.keys().isEmpty())
                .toList();
        int lines = all.stream().mapToInt(Shortcuts::lines).sum();
        List<VBox> columns = Stream.generate(VBox::new).limit(3).toList();
        int before = 0;
        for (Section section : all) {
            int middle = before + lines(section) / 2;
            columns.get(middle * columns.size() / lines).getChildren().add(view(section));
            before += lines(section);
        }
        sections.getChildren().setAll(columns);
        ScrollPane scroll = new ScrollPane(sections);
        scroll.setFitToWidth(true);
        return scroll;
    }

    private static int lines(Section section) {
        return section.keys().size() + 2;
    }

    private static Node view(Section section) {
        VBox view = Controls.styled(new VBox(Controls.label(section.name(), "strong")), "shortcut-section");
        for (Key key : section.keys()) {
            view.getChildren()
                    .add(Controls.row(
                            Controls.label(key.does()),
                            Controls.spacer(),
                            Controls.label(key.keys(), Styles.TEXT_MUTED)));
        }
        return view;
    }

    private static Section section(Menu menu) {
        return new Section(menu.getText().replace("_", ""), keys(menu).toList());
    }

    private static Stream<Key> keys(MenuItem item) {
        if (item instanceof Menu menu) {
            return menu.getItems().stream().flatMap(Shortcuts::keys);
        }
        return Stream.ofNullable(item.getAccelerator()).map(keys -> new Key(item.getText(), keys.getDisplayText()));
    }

    private static Key key(String does, String keys) {
        return new Key(does, shown(keys));
    }

    private static String shown(String keys) {
        return KeyCombination.keyCombination(keys).getDisplayText();
    }
}
