package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationExtension;
import wigeon.app.Home;
import wigeon.app.Windows;
import wigeon.ui.window.MainWindow;

@ExtendWith(ApplicationExtension.class)
class RehearsalTest extends FxRobot {
    @Test
    void theRehearsalRunsToItsEndUnseenAndLeavesNoTrace(@TempDir Path home) throws Exception {
        CompletableFuture<MainWindow> opened = new CompletableFuture<>();
        CompletableFuture<CompletableFuture<Void>> rehearsal = new CompletableFuture<>();
        try (Windows.Services services = Windows.Services.start(Home.in(home))) {
            interact(() -> {
                Windows windows = new Windows(services);
                opened.complete(windows.open(new Stage(), List.of()));
                rehearsal.complete(windows.rehearse(opened.join()));
            });
            try {
                rehearsal.join().get(2, TimeUnit.MINUTES);
                interact(() -> {
                    assertThat(Window.getWindows()).hasSize(1);
                    assertThat(opened.join().isEmpty()).isTrue();
                    assertThat(opened.join().model().refusal().get()).isEmpty();
                    assertThat(services.preferences().recent).isEmpty();
                });
            } finally {
                interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
            }
        }
        try (Stream<Path> left = Files.walk(home)) {
            assertThat(left.filter(path -> !Files.isDirectory(path))).containsOnly(home.resolve("settings.json"));
        }
    }
}
