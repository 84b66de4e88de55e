package wigeon.engine.code;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.relation.Ordering;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.relation.TableNode;
import wigeon.engine.render.script.Script;
import wigeon.engine.render.script.reading.Export;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.Original;
import wigeon.engine.sql.Cte;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/** A table's SQL for DuckDB by itself, which has neither Wigeon's working copies nor its readers. */
final class SqlScript {
    private final List<Export> exports = new ArrayList<>();

    private SqlScript() {}

    static Script of(Relation rows) {
        return new SqlScript().write(rows);
    }

    private Script write(Relation rows) {
        Query query =
                SqlRenderer.render(rows.replace(part -> part instanceof ScanNode scan && !readsOwnFiles(scan.dataset())
                        ? Optional.of(exported(scan.dataset()))
                        : Optional.empty()));

        List<Script.Line> lines = new ArrayList<>();
        exports.stream()
                .distinct()
                .flatMap(export -> export.explanation("DuckDB").stream())
                .forEach(line -> lines.add(new Script.Line(Sql.comment(line), 0)));
        lines.add(new Script.Line("WITH", 0));
        lines.addAll(lines(query, stepsByComment(rows)));
        lines.addAll(Script.Line.of(query.sql().substring(query.with().length()) + ";", 0));
        return new Script(lines, exports);
    }

    /** The number of each of the table's steps, by the comment on its CTE. */
    static Map<String, Integer> stepsByComment(Relation rows) {
        return rows.mainLine()
                .takeWhile(node -> !(node instanceof TableNode))
                .flatMap(node -> node instanceof StepNode step ? Stream.of(step) : Stream.empty())
                .collect(Collectors.toMap(step -> step.number() + ". " + step.description(), StepNode::number));
    }

    /** What follows WITH, up to the last SELECT. */
    static List<Script.Line> lines(Query query, Map<String, Integer> steps) {
        List<Script.Line> lines = new ArrayList<>();
        for (Iterator<Cte> ctes = query.ctes().iterator(); ctes.hasNext(); ) {
            Cte cte = ctes.next();
            lines.addAll(Script.Line.of(cte.sql() + (ctes.hasNext() ? "," : ""), steps.getOrDefault(cte.comment(), 0)));
            lines.add(new Script.Line("", 0));
        }
        return lines;
    }

    private static boolean readsOwnFiles(Dataset dataset) {
        return dataset.spec().server() == null
                && (dataset.isParquet() || dataset.format().equals("CSV"))
                && Original.of(dataset).stream()
                        .allMatch(file -> file.part().path().equals(file.file().place()));
    }

    private Relation exported(Dataset dataset) {
        Export export = Export.of(dataset);
        exports.add(export);
        String columns = dataset.schema().columns().stream()
                .map(column -> column.type().isNumber()
                        ? "CAST(%1$s AS %2$s) AS %1$s".formatted(Sql.name(column.name()), column.sqlType())
                        : Sql.name(column.name()))
                .collect(Collectors.joining(",\n    "));
        String select = "SELECT\n    " + columns + "\n  FROM read_parquet(" + Sql.pathToRead(export.file())
                + ", hive_partitioning = false)";
        return new StoredNode(Query.of("source", dataset.spec().name(), select, dataset.schema()), Ordering.AS_READ);
    }
}
