package wigeon.engine.source.dataset;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.source.values.Typing;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** Looks at a source's values as they are written, for the user who is deciding how to read them. */
public record ColumnTrials(Sources sources) {
    public static final int EXAMPLES = 5;
    private static final int EXAMPLE_ROWS = 200;

    /** The values that a column's type would not hold. */
    public record Misfits(long count, List<String> examples) {}

    /** A few different values from the first rows, for each column by its original name. */
    public Map<String, List<String>> examples(Dataset dataset, Job job) {
        List<SourceColumn> columns = dataset.columns();
        String select = dataset.remote()
                .map(table -> "FROM read_parquet("
                        + Sql.pathToRead(table.someRows(EXAMPLE_ROWS, job).file()) + ", hive_partitioning = false)")
                .orElseGet(() -> dataset.parts().sql().inputs(columns) + "\nLIMIT " + EXAMPLE_ROWS);
        return examples(columns, sources.database().rows(job, select));
    }

    /** Frequent values from every row, for columns of which the first rows show too little. */
    public Map<String, List<String>> examplesFromAllRows(Dataset dataset, List<SourceColumn> columns, Job job) {
        if (dataset.remote().isPresent()) {
            return Map.of();
        }
        String frequent = columns.stream()
                .map(column -> "CAST(" + Sql.name(column.original()) + " AS VARCHAR)")
                .map(text -> "unnest(approx_top_k(" + text + ", " + EXAMPLES + ") FILTER (trim(" + text + ") <> ''))")
                .collect(Collectors.joining(", "));
        return examples(
                columns,
                sources.database()
                        .rows(
                                job,
                                "SELECT " + frequent + " FROM (\n"
                                        + dataset.parts().sql().inputs(columns) + "\n)"));
    }

    private static Map<String, List<String>> examples(List<SourceColumn> columns, List<Row> rows) {
        Map<String, List<String>> examples = new HashMap<>();
        for (int index = 0; index < columns.size(); index++) {
            int position = index;
            examples.put(
                    columns.get(index).original(),
                    rows.stream()
                            .flatMap(row -> Stream.ofNullable(row.cell(position)))
                            .filter(value -> !value.isBlank())
                            .distinct()
                            .limit(EXAMPLES)
                            .toList());
        }
        return examples;
    }

    /** Tries an edit on every row. */
    public Misfits misfits(Dataset dataset, ColumnEdit edit, Job job) {
        Dataset checked = sources.check(dataset, job);
        SourceSpec spec = checked.spec().with(edit);
        Dataset edited = checked.remote().isPresent()
                ? sources.open(spec, job)
                : sources.assemble(checked.parts().survey(), spec, job);
        SourceColumn column = edited.columns().stream()
                .filter(each -> each.original().equalsIgnoreCase(edit.column()))
                .findFirst()
                .orElseThrow(
                        () -> new Problem("The data no longer has the column " + Words.quoted(edit.column()) + "."));
        if (column.typing().misfits() == Typing.Misfits.NONE) {
            return new Misfits(0, List.of());
        }
        String value = Sql.name(column.original());
        List<Row> rows = sources.database()
                .rows(
                        job,
                        "SELECT " + value + ", sum(count(*)) OVER () FROM (\n"
                                + edited.parts().sql().inputs(List.of(column)) + "\n)\nWHERE "
                                + column.typing().isMisfit(value) + "\nGROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT "
                                + EXAMPLES);
        return new Misfits(
                rows.isEmpty() ? 0 : rows.get(0).whole(1),
                rows.stream().map(row -> row.text(0)).toList());
    }
}
