package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.plan.Status;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.step.Step;
import wigeon.ui.document.Document;

class EveryEditorJourneyTest extends Journey {
    @Test
    void everyKindOfStepInTheMenusOpensAnEditorAndCanBeSaved() {
        open(TestEngine.write(folder.resolve("sales.csv"), "shop,sold,day\nb,2,2021-03-31\n"));
        Document document = document();
        List<MenuItem> items = onUi(() -> lookup(".add-buttons .menu-button").queryAllAs(MenuButton.class).stream()
                .flatMap(button -> button.getItems().stream())
                .filter(item -> !(item instanceof SeparatorMenuItem))
                .toList());
        List<Step> added = new ArrayList<>();

        for (MenuItem item : items) {
            interact(item::fire);
            waitUntil(() -> document.plan().get().steps().size() == 1);

            assertThat(onUi(() -> document.plan().get().status(1)))
                    .as(item.getText())
                    .isNotInstanceOf(Status.Broken.class);
            assertThat(onUi(() -> lookup("#card-1").query().lookupAll("*").stream()
                            .filter(node -> node instanceof Control && !(node instanceof Label) && node.isVisible())
                            .toList()))
                    .as(item.getText())
                    .hasSizeGreaterThan(1);
            assertThat(unnamedControls()).as(item.getText()).isEmpty();
            added.add(onUi(() -> document.project().get().steps().get(0)));
            interact(document.history()::undo);
            waitUntil(() -> document.plan().get().steps().isEmpty());
        }

        Path file = folder.resolve("all.wigeon");
        ProjectFile.save(onUi(() -> document.project().get()).withSteps(added), file);
        assertThat(ProjectFile.load(file).steps()).hasSizeGreaterThan(25).isEqualTo(added);
    }
}
