package wigeon.engine.code;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.convert.Converter;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.Relation;
import wigeon.engine.render.python.Plotnine;
import wigeon.engine.render.python.PythonVerbs;
import wigeon.engine.render.r.Ggplot;
import wigeon.engine.render.r.RVerbs;
import wigeon.engine.render.script.Pipes;
import wigeon.engine.render.script.Plotting;
import wigeon.engine.render.script.Script;
import wigeon.engine.render.script.Verbs;

/** Whole scripts that give a table's rows from the original files. They print nothing and write nothing. */
public final class Scripts {
    private Scripts() {}

    /** The data must have been checked, unless the language is SQL. A {@link Problem} names a step that it cannot express. */
    public static Script of(Language language, Relation rows, @Nullable ChartSpec chart, Database database, Job job) {
        return switch (language) {
            case SERVER -> ServerScript.of(rows);
            case SQL -> SqlScript.of(rows);
            case R ->
                piped(
                        new RVerbs(some ->
                                !Queries.someRows(database, some, 1, job).isEmpty()),
                        new Ggplot(),
                        rows,
                        chart);
            case PYTHON -> piped(new PythonVerbs(), new Plotnine(), rows, chart);
        };
    }

    /** Writes those of the Parquet files that a script starts from which are not there yet. */
    public static void export(Script script, Converter converter, Job job) {
        script.exports().stream()
                .filter(export -> !export.isWritten())
                .forEach(export -> converter.export(Project.of(export.source()), export.file(), false, job));
    }

    private static Script piped(Verbs verbs, Plotting plotting, Relation rows, @Nullable ChartSpec chart) {
        Pipes pipes = new Pipes(verbs);
        Script tables = pipes.write(rows);
        List<Script.Line> body = new ArrayList<>(tables.lines());
        if (chart != null) {
            body.addAll(ChartScript.of(chart, rows, pipes, plotting));
        }
        List<Script.Line> lines =
                new ArrayList<>(Script.Line.of(verbs.preamble(new Script(body, List.of()).text()), 0));
        lines.addAll(body);
        return new Script(lines, tables.exports());
    }
}
