package wigeon.engine.compare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wigeon.engine.Engine;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Converter;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.forecast.Forecaster;
import wigeon.engine.convert.forecast.Suggestion;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;

/** Makes the usual three layouts of some data: CSV, one Parquet file, and Parquet split into folders. */
public final class UsualLayouts {
    private UsualLayouts() {}

    /** One way of storing the data. */
    public record Stored(String label, SourceSpec source) {}

    /** Writes into {@code folder} whichever of the three the data is not already. */
    public static List<Stored> build(Engine engine, Project project, Path folder, Job job) {
        Converter converter = engine.converter();
        Plan plan = Forecaster.plan(engine, project, job.stage("Checking the data", 0, 0.05));
        Dataset data = plan.dataset();
        Project all = Project.of(project.source());
        boolean csv = data.format().equals("CSV");
        boolean parquet = data.isParquet();
        boolean many = data.files().size() > 1;
        Layout single = Layout.of(converter.format("parquet"));
        SourceSpec oneFile = parquet && !many
                ? project.source()
                : write(
                        converter,
                        Conversion.of(all, single, folder.resolve("one-file.parquet")),
                        job.stage("Writing one Parquet file", 0.05, 0.4));
        // The other two come from the Parquet file, which is quicker to read. Folders keep the column types.
        Project copy = Project.of(oneFile);
        List<Stored> layouts = new ArrayList<>();
        layouts.add(new Stored(
                "CSV",
                csv
                        ? project.source()
                        : write(
                                converter,
                                Conversion.of(copy, Layout.of(converter.format("csv")), folder.resolve("csv"))
                                        .appending(),
                                job.stage("Writing CSV", 0.4, 0.7))));
        layouts.add(new Stored("One Parquet file", oneFile));
        if (parquet && many) {
            layouts.add(new Stored("Parquet in folders", project.source()));
            return layouts;
        }
        best(engine, copy, plan.filteredColumns(), job.quiet())
                .ifPresent(best -> layouts.add(new Stored(
                        "Parquet by " + best.label(),
                        write(
                                converter,
                                Conversion.of(copy, single.splitBy(best.keys()), folder.resolve("split")),
                                job.stage("Splitting into folders", csv ? 0.4 : 0.7, 1)))));
        return layouts;
    }

    private static Optional<Suggestion> best(Engine engine, Project data, List<String> filtered, Job job) {
        try (Forecaster forecaster = Forecaster.of(engine, Forecaster.plan(engine, data, job), job)) {
            return forecaster.candidates(filtered, job).stream().findFirst();
        }
    }

    private static SourceSpec write(Converter converter, Conversion conversion, Job job) {
        return SourceSpec.of(converter.convert(conversion, job).destination());
    }
}
