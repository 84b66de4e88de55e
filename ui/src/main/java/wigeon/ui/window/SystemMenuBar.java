package wigeon.ui.window;

import java.time.Duration;
import java.util.List;
import javafx.collections.ListChangeListener;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.event.EventTarget;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import wigeon.engine.os.OperatingSystem;

/**
 * A Mac's menus. Before JavaFX 24 they are given every key, even one that a control has used (JDK-8087863), so that
 * Cmd+Z in a text box would undo a step too. Here, as on other systems, a used key goes no further.
 */
public final class SystemMenuBar {
    /** The menu hears a key at once. A later action is a click, of which no window hears. */
    private static final Duration SAME_KEYSTROKE = Duration.ofMillis(500);

    private static @Nullable SystemMenuBar ofAllWindows;

    private @Nullable KeyEvent used;
    private long usedAt;

    static void use(MenuBar bar) {
        if (!OperatingSystem.current().hasSystemMenuBar()) {
            return;
        }
        if (ofAllWindows == null) {
            // A small window has its owner's menus.
            SystemMenuBar keys = new SystemMenuBar();
            Window.getWindows().forEach(keys::watch);
            Window.getWindows().addListener((ListChangeListener<Window>) change -> {
                while (change.next()) {
                    change.getAddedSubList().forEach(keys::watch);
                }
            });
            ofAllWindows = keys;
        }
        ofAllWindows.guard(bar.getMenus());
        bar.setUseSystemMenuBar(true);
    }

    /** A key passes a window's filter on its way to a control, and comes back to its handler only if unused. */
    public void watch(EventTarget window) {
        window.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            used = key;
            usedAt = System.nanoTime();
        });
        window.addEventHandler(KeyEvent.KEY_PRESSED, key -> used = null);
    }

    public void guard(List<? extends MenuItem> items) {
        for (MenuItem item : items) {
            EventHandler<ActionEvent> action = item.getOnAction();
            KeyCombination keys = item.getAccelerator();
            if (item instanceof Menu menu) {
                guard(menu.getItems());
            } else if (action != null && keys != null) {
                item.setOnAction(event -> {
                    if (used == null || !keys.match(used) || System.nanoTime() - usedAt > SAME_KEYSTROKE.toNanos()) {
                        action.handle(event);
                    }
                });
            }
        }
    }
}
