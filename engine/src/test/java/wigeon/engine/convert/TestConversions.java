package wigeon.engine.convert;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Step;

/** Short ways for tests to convert, and to look at the result. */
public final class TestConversions {
    public static final Converter CONVERTER = TestEngine.engine().converter();
    public static final Layout PARQUET = Layout.of(CONVERTER.format("parquet"));
    public static final Layout CSV = Layout.of(CONVERTER.format("csv"));

    private TestConversions() {}

    public static Layout by(String... columns) {
        return PARQUET.splitBy(Stream.of(columns).map(SplitKey::of).toList());
    }

    public static Conversion of(Path source, Layout layout, Path destination, Step... steps) {
        return Conversion.of(Project.of(SourceSpec.of(source), steps), layout, destination);
    }

    public static Outcome run(Conversion conversion) {
        return CONVERTER.convert(conversion, new Job());
    }

    public static Outcome run(Path source, Layout layout, Path destination, Step... steps) {
        return run(of(source, layout, destination, steps));
    }

    /** The rows as Wigeon reads them, in file order. */
    public static List<String> rows(Path data) {
        return TestEngine.lines(TestEngine.open(data).query().sql());
    }

    /** Every file under the folder, hidden ones included. */
    public static List<String> files(Path folder) {
        return List.copyOf(FileListing.of(folder).files().keySet());
    }

    public static List<String> entries(Path folder) {
        return Stream.of(folder.toFile().list()).sorted().toList();
    }
}
