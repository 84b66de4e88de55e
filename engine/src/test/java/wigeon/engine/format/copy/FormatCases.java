package wigeon.engine.format.copy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.source.Notice;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;

/** What the tests of every format do: open a file as the window does, and save one as Export does. */
public abstract class FormatCases {
    @TempDir
    protected Path folder;

    protected static Dataset open(SourceSpec spec) {
        return TestEngine.engine().sources().openChecked(spec, new Job());
    }

    protected static List<String> rows(Dataset data) {
        return TestEngine.lines(data.query().sql());
    }

    protected static List<String> rows(Path path) {
        return rows(TestEngine.open(path));
    }

    /** Each column as "name: Type". */
    protected static List<String> columns(Dataset data) {
        return data.schema().columns().stream()
                .map(column -> column.name() + ": " + column.type().label())
                .toList();
    }

    protected static List<String> notices(Dataset data) {
        return data.notices().stream().map(Notice::message).toList();
    }

    /** Saves a SELECT's rows in the format of the name's ending. */
    protected Path export(String select, String name, boolean replace) {
        Path source = TestEngine.parquet(folder.resolve("source").resolve("numbers.parquet"), select);
        Path file = folder.resolve(name);
        TestEngine.engine().converter().export(Project.of(SourceSpec.of(source)), file, replace, new Job());
        return file;
    }

    protected Path cutShort(Path file, int missingBytes) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        return Files.write(
                folder.resolve("cut-" + file.getFileName()), Arrays.copyOf(bytes, bytes.length - missingBytes));
    }
}
