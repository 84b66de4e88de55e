package wigeon.engine.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.Sources;

/** Short ways for tests to read text as the engine does. */
public final class Reading {
    private Reading() {}

    public static Sources sources() {
        return TestEngine.engine().sources();
    }

    /** A new file in the folder, each time under another name. */
    public static Path file(Path folder, byte[] content) {
        try {
            return Files.write(Files.createTempDirectory(folder, "case").resolve("data.csv"), content);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static Path file(Path folder, String text) {
        return file(folder, text.getBytes(StandardCharsets.UTF_8));
    }

    public static Dataset read(Path folder, String text) {
        return TestEngine.open(file(folder, text));
    }

    public static Dataset read(SourceSpec spec) {
        return sources().openChecked(spec, new Job());
    }

    /** The rows as lines, after making sure that the dataset has counted just as many. */
    public static List<String> rows(Dataset dataset) {
        List<String> rows = TestEngine.lines(dataset.query().sql());
        assertThat(dataset.rows()).hasValue(rows.size());
        return rows;
    }

    public static List<String> types(Dataset dataset) {
        return dataset.schema().columns().stream().map(Column::sqlType).toList();
    }

    public static List<String> messages(Dataset dataset) {
        return dataset.notices().stream().map(Notice::message).toList();
    }

    /** The dataset after pressing the button with this label on one of its notices. */
    public static Dataset fixed(Dataset dataset, String label) {
        return read(dataset.notices().stream()
                .flatMap(notice -> notice.fixes().stream())
                .filter(fix -> fix.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + label + " in " + dataset.notices()))
                .change()
                .apply(dataset.spec()));
    }
}
