package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.image.WritableImage;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.practice.PracticeData;
import wigeon.engine.practice.PracticeKind;
import wigeon.engine.practice.PracticeSize;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.TestPostgres;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Filter;
import wigeon.engine.step.Join;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.ui.document.Notices;
import wigeon.ui.kit.Snapshots;

/** Takes the manual's pictures. Its name keeps it out of the test suite: docs/make-pictures runs it. */
class ManualPictures extends Journey {
    private static final Path PICTURES = Path.of("../docs/pictures");

    @Test
    void flights() throws IOException {
        save("start");
        openExample("flights-delays");
        interact(() -> {
            document().select(0);
            document()
                    .addStep(Filter.keep(
                            Comparison.of("dep_delay", Operator.NOT_MISSING),
                            Comparison.of("distance", Operator.MORE_THAN, "500")));
        });
        dismissNotices();
        click("#tab-table");
        save("window");
        click("#tab-columns");
        save("columns");

        dialogs.answers.add("Don’t save");
        interact(() -> mainWindow.model().closeDocument(() -> {}));
        openExample("flights-delay-boxes");
        dismissNotices();
        click("#tab-chart");
        save("chart");
    }

    @Test
    void report() throws IOException {
        openExample("sales-report");
        click("Report");
        save("report");
    }

    @Test
    void server() throws Exception {
        Server server = TestPostgres.database("""
                CREATE TABLE trips AS
                SELECT TIMESTAMP '2025-01-01' + n * INTERVAL '15 seconds' AS pickup, 1 + n % 97 % 12 AS zone,
                  CAST(n % 181 / 10.0 AS numeric(5, 1)) AS miles, CAST(4 + n % 181 / 4.0 + n % 97 % 12 AS numeric(7, 2)) AS fare
                FROM generate_series(1, 2000000) AS made (n)""");
        mainWindow
                .model()
                .workspace()
                .engine()
                .get()
                .sources()
                .servers()
                .agree(Login.of(server, TestPostgres.PASSWORD, Map.of()));
        SourceSpec zones = SourceSpec.of(TestEngine.write(folder.resolve("zones.csv"), """
                zone,district
                1,Harbour
                2,Old Town
                3,Station
                4,Riverside
                5,University
                6,Market
                7,Northgate
                8,Hillside
                9,Stadium
                10,Lakeside
                11,Docks
                12,Airport
                """));
        interact(() -> mainWindow.open(SourceSpec.on(server, "public.trips")));
        settle();
        interact(() -> document()
                .edit(project -> project.withSteps(List.of(
                        Filter.keep(Comparison.of("miles", Operator.MORE_THAN, "2")),
                        Summarise.by(
                                List.of("zone"),
                                Measure.of("trips", Statistic.ROWS, ""),
                                Measure.of("fares", Statistic.SUM, "fare")),
                        new Join(
                                zones,
                                Join.Kind.LEFT,
                                List.of(new Join.Key("zone", "zone")),
                                List.of(new Rename("district", "district"))),
                        Sort.by("fares", true)))));
        save("server");
    }

    @Test
    void checkouts() throws IOException {
        open(checkoutsFile());
        interact(() -> document()
                .edit(project -> project.withSteps(List.of(
                        Filter.keep(
                                Comparison.of("CheckoutYear", Operator.IS, "2021"),
                                Comparison.of("MaterialType", Operator.ENDS_WITH, "BOOK")),
                        Summarise.by(List.of("CheckoutMonth"), Measure.of("books", Statistic.SUM, "Checkouts"))))));
        settle();
        click("#convert");
        pick("Add a column…", "CheckoutYear");
        interact(() -> lookup("#save-to").queryTextInputControl().setText("checkouts-by-year"));
        save("convert");
        click("Cancel");

        click("Compare speed");
        click("Build the usual three");
        waitUntil(() -> lookup("Run again").tryQuery().isPresent());
        save("compare");
    }

    /** A busy machine is offered a fast copy even for the flights. */
    private void dismissNotices() {
        settle();
        Notices notices = document().notices();
        interact(() -> {
            notices.expand(true);
            notices.board().get().shown().forEach(notices::dismiss);
        });
        settle();
    }

    private void openExample(String name) {
        open(TestEngine.sample("examples/" + name + ".wigeon"));
    }

    /** Advice and speed-ups only show on big data, which is made unless the environment names it. */
    private Path checkoutsFile() throws IOException {
        String made = System.getenv("WIGEON_CHECKOUTS");
        if (made != null) {
            return Files.createSymbolicLink(folder.resolve("practice-checkouts.csv"), Path.of(made));
        }
        return new PracticeData(mainWindow.model().workspace().engine().get().database())
                .make(PracticeKind.CHECKOUTS, PracticeSize.WORKSHOP.bytes(), folder, new Job());
    }

    /** The topmost window, at rest and with the pointer out of the way. */
    private void save(String name) throws IOException {
        moveTo(0, 0);
        settle();
        sleep(1500);
        settle();
        assertThat(visibleText()).noneMatch(text -> text.contains(folder.toString()));
        WritableImage image = onUi(() -> Window.getWindows().stream()
                .filter(Stage.class::isInstance)
                .reduce((lower, upper) -> upper)
                .orElseThrow()
                .getScene()
                .snapshot(null));
        Files.write(Files.createDirectories(PICTURES).resolve(name + ".png"), Snapshots.png(image));
    }
}
