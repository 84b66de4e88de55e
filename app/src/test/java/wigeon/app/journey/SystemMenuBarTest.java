package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationExtension;
import wigeon.ui.kit.Controls;
import wigeon.ui.window.SystemMenuBar;

/** Plays a Mac's part: each key goes to the window, and then to the menu whatever became of it. */
@ExtendWith(ApplicationExtension.class)
class SystemMenuBarTest {
    @Test
    void onlyAKeyThatNoControlUsedReachesTheMenu(FxRobot robot) {
        List<String> done = new ArrayList<>();
        robot.interact(() -> {
            TextField box = new TextField("typed");
            Button button = new Button();
            Stage stage = new Stage();
            stage.setScene(new Scene(new VBox(box, button)));
            stage.show();
            MenuItem all = Controls.item("Select all", "Shortcut+A", () -> done.add("all"));
            MenuItem save = Controls.item("Save", "Shortcut+S", () -> done.add("save"));
            SystemMenuBar bar = new SystemMenuBar();
            bar.watch(stage);
            bar.guard(List.of(new Menu("Edit", null, all, save)));

            Event.fireEvent(box, shortcut(KeyCode.A));
            all.fire();
            Event.fireEvent(box, shortcut(KeyCode.S));
            save.fire();
            Event.fireEvent(button, shortcut(KeyCode.A));
            all.fire();
            stage.close();
        });
        assertThat(done).containsExactly("save", "all");
    }

    private static KeyEvent shortcut(KeyCode code) {
        boolean mac = OS.MAC.isCurrentOs();
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, false, !mac, false, mac);
    }
}
