package wigeon.app.cli;

import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import wigeon.engine.Engine;
import wigeon.engine.plan.Plan;
import wigeon.engine.project.Project;
import wigeon.engine.schema.Column;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.words.Words;

@CommandLine.Command(name = "schema", description = "Checks every row, then lists the columns and their types.")
final class SchemaCommand extends EngineCommand {
    @CommandLine.Parameters(paramLabel = "PATH", description = "The data.")
    private String location = "";

    @CommandLine.Option(names = "--json", description = "Print JSON.")
    private boolean json;

    record ColumnJson(String name, String type) {}

    record SchemaJson(long rows, int files, List<ColumnJson> columns) {}

    @Override
    void run(Engine engine, Terminal terminal) {
        Plan plan = checkedPlan(Project.of(project(location, engine, terminal).source()), engine, terminal);
        Dataset data = plan.dataset();
        long rows = data.rows()
                .orElseGet(() -> terminal.withProgress(job -> engine.results().count(plan, 0, job)));
        List<Column> columns = data.schema().columns();
        if (json) {
            terminal.json(new SchemaJson(
                    rows,
                    data.files().size(),
                    columns.stream()
                            .map(column -> new ColumnJson(
                                    column.name(), column.type().label().toLowerCase(Locale.ROOT)))
                            .toList()));
            return;
        }
        terminal.print(Words.count(rows, "row") + ", " + Words.count(columns.size(), "column") + ", "
                + Words.count(data.files().size(), "file"));
        int width = columns.stream()
                .mapToInt(column -> column.name().length())
                .max()
                .orElse(0);
        for (Column column : columns) {
            terminal.print(column.name() + " ".repeat(width + 2 - column.name().length()) + column.typeLabel());
        }
    }
}
