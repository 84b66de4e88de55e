package wigeon.engine.step;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.plan.Status;
import wigeon.engine.problem.Problem;
import wigeon.engine.problem.Unexpected;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Derivation;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Cte;
import wigeon.engine.sql.Query;
import wigeon.engine.step.change.Change;
import wigeon.engine.step.recipe.Recipe;

/** A small real Parquet file, and what steps make of it. */
public record TestTable(Dataset dataset) {
    /** {@code rows} are like {@code (1, 'a'), (2, NULL)}. */
    public static TestTable of(Path folder, String columns, String rows) {
        return select(folder, "SELECT * FROM (VALUES " + rows + ") AS t(" + columns + ")");
    }

    public static TestTable select(Path folder, String select) {
        Path file = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folder.resolve("table" + number + ".parquet"))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        return new TestTable(TestEngine.open(TestEngine.parquet(file, select)));
    }

    /** The same data, with its moments in time shown in that zone. */
    public TestTable inZone(String zone) {
        Schema schema = new Schema(dataset.schema().columns().stream()
                .map(column -> new Column(column.name(), column.sqlType(), column.isInstant() ? zone : Column.UTC))
                .toList());
        return with(new Query(dataset.query().ctes(), schema, List.of()), dataset.derivations());
    }

    public TestTable deriving(Derivation... derivations) {
        return with(dataset.query(), List.of(derivations));
    }

    private TestTable with(Query query, List<Derivation> derivations) {
        return new TestTable(new Dataset(
                dataset.spec(),
                dataset.format(),
                dataset.files(),
                query,
                dataset.rows(),
                true,
                List.of(),
                derivations,
                dataset.fingerprint(),
                dataset.parts()));
    }

    public SourceSpec source() {
        return dataset.spec();
    }

    public Plan plan(Step... steps) {
        return TestEngine.engine().planner().plan(dataset, List.of(steps), new Job());
    }

    public List<String> rows(Step... steps) {
        return TestEngine.lines(plan(steps).finished());
    }

    public List<String> names(Step... steps) {
        return plan(steps).finished().schema().names();
    }

    /** The values that a recipe gives. */
    public List<String> values(Recipe recipe) {
        return rows(new NewColumn("made", recipe), ChooseColumns.of(List.of("made")));
    }

    /** The values that a change makes of a column. */
    public List<String> values(String column, Change change) {
        return rows(ChangeColumns.of(change, column), ChooseColumns.of(List.of(column)));
    }

    /** The last step's SELECT on one line, with the source called "source". */
    public String sql(Step... steps) {
        List<Cte> ctes = SqlRenderer.render(plan(steps).finished()).ctes().stream()
                .filter(cte -> cte.name().startsWith("step_"))
                .toList();
        return ctes.get(ctes.size() - 1)
                .select()
                .replaceAll("\\s+", " ")
                .replace("FROM " + dataset.query().name(), "FROM source");
    }

    /** Why the last step is broken. */
    public String fault(Step... steps) {
        Status status = plan(steps).status(steps.length);
        assertThat(status).isInstanceOf(Status.Broken.class);
        Problem problem = ((Status.Broken) status).problem();
        assertThat(problem).isNotInstanceOf(Unexpected.class);
        return problem.getMessage();
    }
}
