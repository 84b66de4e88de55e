package wigeon.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class WindowPlacementTest {
    @Test
    void aNewWindowLeavesTheOthersTitleBarsInViewAndStaysOnTheScreen() {
        Rectangle2D screen = new Rectangle2D(0, 0, 1366, 768);
        Rectangle2D second = WindowPlacement.clearOf(List.of(screen), screen, screen);
        Rectangle2D third = WindowPlacement.clearOf(List.of(screen, second), screen, screen);

        assertThat(WindowPlacement.clearOf(List.of(), screen, screen)).isEqualTo(screen);
        assertThat(second).isEqualTo(new Rectangle2D(36, 36, 1330, 732));
        assertThat(third).isEqualTo(new Rectangle2D(72, 72, 1294, 696));
    }
}
