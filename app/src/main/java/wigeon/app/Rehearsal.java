package wigeon.app;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javafx.scene.control.Control;
import org.jfree.chart.JFreeChart;
import wigeon.engine.Engine;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.SourceSpec;
import wigeon.ui.window.MainWindow;

/** While the start screen waits for the user, does once what their first file will need, so that Java has it loaded. */
final class Rehearsal {
    private static final Logger LOG = Logger.getLogger("wigeon");

    private Rehearsal() {}

    static void run(Engine engine) {
        try {
            openAFile(engine);
            link(MainWindow.class, "wigeon/ui/");
            link(Control.class, "javafx/scene/control/");
            link(JFreeChart.class, "org/jfree/chart/");
        } catch (IOException | URISyntaxException | ClassNotFoundException | Problem onlySlower) {
            LOG.log(Level.FINE, "The rehearsal stopped", onlySlower);
        }
    }

    private static void openAFile(Engine engine) throws IOException {
        Path file = Files.writeString(
                engine.database().scratch().resolve("rehearsal.csv"),
                "name,count,day\n" + "\"Oat, rolled\",2.5,2021-03-04\n".repeat(2000));
        Job job = new Job();
        engine.results()
                .compute(
                        engine.planner().plan(engine.sources().open(SourceSpec.of(file), job), List.of(), job), 0, job);
    }

    /** Loads and verifies the classes of a package in the neighbour's jar, but runs none of their code. */
    private static void link(Class<?> neighbour, String prefix)
            throws IOException, URISyntaxException, ClassNotFoundException {
        try (ZipFile jar = new ZipFile(new File(
                neighbour.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
            for (String entry : jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith(prefix) && name.endsWith(".class"))
                    .toList()) {
                try {
                    var unused = Class.forName(
                                    entry.substring(0, entry.lastIndexOf('.')).replace('/', '.'),
                                    false,
                                    neighbour.getClassLoader())
                            .getDeclaredFields();
                } catch (LinkageError needsAnOptionalLibrary) {
                    LOG.log(Level.FINEST, entry, needsAnOptionalLibrary);
                }
            }
        }
    }
}
