package wigeon.engine.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.relation.Relation;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.step.Append;
import wigeon.engine.step.Filter;
import wigeon.engine.step.Join;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.TestTable;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Measure;

class SeveralTablesInAProjectTest {
    private static final int ROWS = 300_000;

    @TempDir
    Path folder;

    private static Plan plan(Project project) {
        return TestEngine.engine().planner().plan(project.pipelines(), new Job());
    }

    private static TableReference table(String name) {
        return new TableReference(name);
    }

    private static Join join(String other, String key, Rename... brought) {
        return new Join(table(other), Join.Kind.LEFT, List.of(new Join.Key(key, key)), List.of(brought));
    }

    /** Each sale beside its shop's count. */
    private Project shares(int rows) {
        SourceSpec sales = TestTable.select(
                        folder, "SELECT range * 7919 % " + ROWS + " AS id, range % 3 AS shop FROM range(" + rows + ")")
                .source();
        return Project.of(
                ProjectTable.of("Sales", sales, Filter.keep(Comparison.of("shop", Operator.IS_NOT, "2"))),
                ProjectTable.of("By shop", table("Sales"), Summarise.by(List.of("shop"), Measure.rows("rows"))),
                ProjectTable.of("Shares", table("Sales"), join("By shop", "shop", new Rename("rows", "of"))));
    }

    @Test
    void aTableThatTwoOthersUseIsWrittenOnceAndKeepsItsOrder() {
        Relation result = plan(shares(ROWS)).finished();
        String sql = SqlRenderer.render(result).sql();

        assertThat(sql).containsOnlyOnce("read_parquet").containsOnlyOnce("sales_table AS MATERIALIZED (");

        assertThat(TestEngine.lines(result))
                .isEqualTo(LongStream.range(0, ROWS)
                        .filter(row -> row % 3 != 2)
                        .mapToObj(row -> row * 7919 % ROWS + "|" + row % 3 + "|" + ROWS / 3)
                        .toList());
    }

    @Test
    void aSharedTableIsNumberedOnlyIfSomeUserNeedsItsOrder() {
        Project project = shares(6);
        Project counted =
                project.withSteps(List.of(project.steps().get(0), Summarise.by(List.of(), Measure.rows("rows"))));
        assertThat(SqlRenderer.render(plan(counted).finished()).sql()).doesNotContain("row_number");

        Project orderNeededLast = project.editing("Shares", shares -> shares.withStart(table("By shop")))
                .withSteps(List.of(join("Sales", "shop", new Rename("id", "id"))));
        Relation result = plan(orderNeededLast).finished();
        assertThat(SqlRenderer.render(result).sql()).containsOnlyOnce("read_parquet");
        assertThat(TestEngine.lines(result)).containsExactly("0|2|0", "0|2|23757", "1|2|7919", "1|2|31676");
    }

    @Test
    void aColumnsNewNameCarriesAcrossTables() {
        Project project = shares(6);
        SourceSpec renamed = project.source().withColumn("shop", edit -> edit.named("branch"));
        Project after = project.showing("Sales")
                .withSource(renamed)
                .followRename(0, "shop", "branch")
                .showing("Shares");

        assertThat(plan(after).finished().schema().names()).containsExactly("id", "branch", "of");
        assertThat(TestEngine.lines(plan(after).finished()))
                .isEqualTo(TestEngine.lines(plan(project).finished()));
    }

    @Test
    void aTablesNewNameIsFollowedAndSaved() {
        Project project = shares(6).renaming("Sales", "All “sales” */").renaming("By shop", "2024");
        ProjectFile.save(project.showing("2024"), folder.resolve("a.wigeon"));

        assertThat(ProjectFile.load(folder.resolve("a.wigeon"))).isEqualTo(project);
        assertThat(TestEngine.lines(plan(project).finished())).hasSize(4);
        assertThatThrownBy(() -> project.renaming("2024", "SHARES")).hasMessageContaining("Two tables");
    }

    @Test
    void circlesAreRefused() {
        assertThatThrownBy(() -> shares(6).showing("Sales").withSteps(List.of(join("Shares", "id"))))
                .hasMessageContaining("made from its own result");
    }

    @Test
    void aBrokenTableStopsThoseThatUseItAndIsNamed() {
        Project project = shares(6)
                .showing("Sales")
                .withSteps(List.of(Sort.by("gone", false)))
                .showing("Shares");

        assertThatThrownBy(() -> plan(project).finished())
                .hasMessageStartingWith("In the table “Sales”: Step 1 (Sort) cannot run");
    }

    @Test
    void anAppendedColumnStaysUnderMineWhenRenamedUnlessItIsRenamedToMatchAnother() {
        Project project = Project.of(
                ProjectTable.of(
                        "Later", TestTable.of(folder, "a, typo", "(3, 4)").source()),
                ProjectTable.of(
                        "All", TestTable.of(folder, "a, b", "(1, 2)").source(), new Append(table("Later"), List.of())));
        Project renamed = project.showing("Later")
                .withSteps(List.of(new RenameColumn("a", "z"), new RenameColumn("typo", "b")))
                .followRename(2, "a", "z")
                .followRename(2, "typo", "b")
                .showing("All");

        assertThat(TestEngine.lines(plan(renamed).finished())).containsExactly("1|2", "3|4");
    }

    @Test
    void aTableWithoutStepsIsExportedAsTheResultThatItStartsFrom() {
        Project project = TableEdits.add(shares(6), table("By shop"));

        assertThat(TestEngine.engine()
                        .converter()
                        .export(project, folder.resolve("out.parquet"), false, new Job())
                        .rows())
                .isEqualTo(2);
        assertThat(plan(project).isAllTheData()).isFalse();
    }
}
