package wigeon.ui.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.Engine;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectTable;
import wigeon.engine.project.TableEdits;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.Append;
import wigeon.engine.step.ChangeColumns;
import wigeon.engine.step.Join;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.engine.step.TwoTableStep;
import wigeon.engine.step.change.ChangeType;
import wigeon.engine.step.match.KeyMismatch;
import wigeon.engine.step.quick.JoinKeys;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Chooses the other table of a join, an append or a comparison, and mends keys that cannot match. */
public final class JoinModel {
    /** What is known once another table has been chosen. {@code keys} are the likeliest, or one blank. */
    public record Choice(RowSource other, List<Join.Key> keys, Schema mine, Schema theirs) {}

    private final Document document;
    private final Lane opening;

    public JoinModel(Document document) {
        this.document = document;
        opening = document.lane(Urgency.URGENT);
    }

    private Project project() {
        return document.project().get();
    }

    /** The tables that a step here can bring in. */
    public List<String> tables() {
        return TableEdits.usable(project()).stream().map(ProjectTable::name).toList();
    }

    /**
     * Makes the step at an index bring in a table, or data, which becomes a table in the same edit.
     *
     * @param step makes the new step
     */
    public void choose(int index, RowSource wanted, Function<Choice, Step> step, Consumer<Problem> failed) {
        choose(index, project -> TableEdits.asTable(project, wanted), step, failed);
    }

    /** Has the table that the step brings in read another sheet. */
    public void chooseSheet(
            int index, TableReference table, String sheet, Function<Choice, Step> step, Consumer<Problem> failed) {
        choose(
                index,
                project -> {
                    Project other = project.showing(table.name());
                    SourceSpec data =
                            other.source().swappedFor(other.source().paths()).withTable(sheet);
                    return other.withSource(data);
                },
                step,
                failed);
    }

    /** {@code showingOther} gives the project with the other table as its current one. */
    private void choose(
            int index, UnaryOperator<Project> showingOther, Function<Choice, Step> step, Consumer<Problem> failed) {
        Engine engine = document.engine();
        Project before = project();
        Relation mine = document.plan().get().after(index);
        boolean keyed = !(SwitchedOff.unwrap(before.steps().get(index)) instanceof Append);
        opening.run(
                "Opening the other table",
                job -> {
                    Project other = showingOther.apply(before);
                    Relation theirs =
                            engine.planner().plan(other.pipelines(), job).finished();
                    List<Join.Key> keys = keyed ? JoinKeys.suggest(mine, theirs, engine.database(), job) : List.of();
                    return new Choice(
                            new TableReference(other.current()),
                            keys.isEmpty() ? List.of(new Join.Key("", "")) : keys,
                            mine.schema(),
                            theirs.schema());
                },
                choice -> {
                    if (before.current().equals(project().current())
                            && index < project().steps().size()) {
                        document.edit(project -> withStep(
                                showingOther.apply(project).showing(before.current()), index, step.apply(choice)));
                    }
                },
                failed);
    }

    public void stopChoosing() {
        opening.abandon();
    }

    /** The columns of what a step brings in, once the plan has reached it. */
    public Optional<Schema> columns(@Nullable RowSource other) {
        return plan(other)
                .filter(plan -> plan.obstacle(plan.steps().size()).isEmpty())
                .map(plan -> plan.after(plan.steps().size()).schema())
                .or(() -> document.plan().get().datasets().stream()
                        .filter(data -> data.spec().equals(other))
                        .findFirst()
                        .map(Dataset::schema));
    }

    /** The data of a table that is no more than that data. */
    public Optional<Dataset> bareData(@Nullable RowSource other) {
        return plan(other)
                .filter(plan -> plan.steps().isEmpty() && plan.after(0) instanceof ScanNode)
                .map(Plan::dataset);
    }

    private Optional<Plan> plan(@Nullable RowSource other) {
        return document.plan().get().used().stream()
                .filter(plan -> other instanceof TableReference table && table.isTo(plan.name()))
                .findFirst();
    }

    /** Goes to what the step brings in. Data that an older project names in the step becomes a table first. */
    public void showOther(int index) {
        document.edit(project -> withOtherAsTable(project, index));
        TwoTableStep.otherOf(project().steps().get(index))
                .flatMap(other -> project().find(other.name()))
                .ifPresent(table -> document.showTable(table.name()));
    }

    /** Gives my key the type of the other's, by a step before this one. */
    public void changeMine(int index, KeyMismatch keys) {
        List<Step> steps = new ArrayList<>(project().steps());
        steps.add(index, retyping(keys.mine(), keys.theirs()));
        document.edit(project -> project.withSteps(steps));
        document.select(index + 2);
    }

    /** Gives the other table's key the type of mine, by a step at that table's end. */
    public void changeTheirs(int index, KeyMismatch keys) {
        document.edit(before -> {
            Project project = withOtherAsTable(before, index);
            return project.editing(
                    TwoTableStep.otherOf(project.steps().get(index))
                            .orElseThrow()
                            .name(),
                    table -> table.withSteps(
                            Stream.concat(table.steps().stream(), Stream.of(retyping(keys.theirs(), keys.mine())))
                                    .toList()));
        });
    }

    private static Step retyping(Column column, Column like) {
        return ChangeColumns.of(new ChangeType(like.type(), false), column.name());
    }

    private static Project withOtherAsTable(Project project, int index) {
        Step step = project.steps().get(index);
        Project other = TableEdits.asTable(project, TwoTableStep.otherOf(step).orElseThrow());
        return withStep(
                other.showing(project.current()),
                index,
                ((TwoTableStep) SwitchedOff.unwrap(step)).withOther(new TableReference(other.current())));
    }

    private static Project withStep(Project project, int index, Step step) {
        List<Step> steps = new ArrayList<>(project.steps());
        steps.set(index, steps.get(index) instanceof SwitchedOff ? new SwitchedOff(step) : step);
        return project.withSteps(steps);
    }
}
