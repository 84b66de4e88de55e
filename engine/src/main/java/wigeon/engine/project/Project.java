package wigeon.engine.project;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.plan.Pipelines;
import wigeon.engine.plan.Renames;
import wigeon.engine.problem.Problem;
import wigeon.engine.report.DataCard;
import wigeon.engine.report.ReportCard;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.step.Step;
import wigeon.engine.step.input.Rename;
import wigeon.engine.words.Words;

/**
 * Everything the user has made: named tables, which form no circle, and a report. {@link #source}, {@link #steps}, {@link #chart}
 * and their edits are those of the current table, so code that is about one table needs to know no others.
 *
 * @param current the name of the table that is shown, exported or run; it is not saved, and starts as the last
 *     that no other uses
 */
public record Project(
        List<ProjectTable> tables,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<ReportCard> report,
        @JsonIgnore String current) {
    public static final int MOST_TABLES = 200;

    public Project {
        tables = List.copyOf(tables);
        report = List.copyOf(report);
        TableRules.check(tables);
        String wanted = current;
        current = tables.stream()
                .map(ProjectTable::name)
                .filter(name -> name.equalsIgnoreCase(wanted))
                .findFirst()
                .orElse(TableRules.lastResult(tables));
    }

    public static Project of(SourceSpec source, Step... steps) {
        return of(ProjectTable.of(ProjectTable.nameFor(source), source, steps));
    }

    public static Project of(ProjectTable... tables) {
        return new Project(List.of(tables), List.of(), "");
    }

    /** The current table. */
    public ProjectTable table() {
        return table(current);
    }

    /** A {@link Problem} that lists the tables if none has that name, ignoring case. */
    public ProjectTable table(String name) {
        return find(name)
                .orElseThrow(() -> new Problem("The project has no table " + Words.quoted(name) + ". It has "
                        + Words.list(tables.stream()
                                .map(table -> Words.quoted(table.name()))
                                .toList()) + "."));
    }

    public Optional<ProjectTable> find(String name) {
        return tables.stream()
                .filter(table -> table.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** The same project, with that table as the current one. */
    public Project showing(String name) {
        return with(tables, table(name).name());
    }

    /** Whether the two would be saved alike. */
    public boolean sameWork(Project other) {
        return with(tables, "").equals(other.with(other.tables, ""));
    }

    /** The data that the current table starts from, through any tables in between. */
    public SourceSpec source() {
        return (SourceSpec) first().start();
    }

    public List<Step> steps() {
        return table().steps();
    }

    public @Nullable ChartSpec chart() {
        return table().chart();
    }

    /** The table that starts from {@link #source}. */
    public ProjectTable first() {
        ProjectTable table = table();
        while (table.start() instanceof TableReference start) {
            table = table(start.name());
        }
        return table;
    }

    /** What the planner needs for the current table. */
    public Pipelines pipelines() {
        return new Pipelines(
                table().pipeline(),
                drawnOn(current).stream().map(ProjectTable::pipeline).toList());
    }

    /** The tables that a table uses, directly or not. */
    public List<ProjectTable> drawnOn(String name) {
        Set<String> names = TableRules.drawnOn(table(name), tables);
        return tables.stream().filter(table -> names.contains(table.name())).toList();
    }

    /** The tables that start from a table or bring it in. */
    public List<ProjectTable> usersOf(String name) {
        return tables.stream().filter(table -> table.uses(name)).toList();
    }

    public Project withSource(SourceSpec newSource) {
        return editing(first().name(), table -> table.withStart(newSource));
    }

    public Project withSteps(List<Step> newSteps) {
        return editing(current, table -> table.withSteps(newSteps));
    }

    public Project withChart(@Nullable ChartSpec newChart) {
        return editing(current, table -> table.withChart(newChart));
    }

    public Project withReport(List<ReportCard> cards) {
        return new Project(tables, cards, current);
    }

    /** Changes one table, though not its name. */
    public Project editing(String name, UnaryOperator<ProjectTable> change) {
        return editingAll(table -> table.name().equalsIgnoreCase(name) ? change.apply(table) : table);
    }

    /** Makes the steps from index {@code firstStep} on, and all that shows or uses this table, use a column's new name. */
    public Project followRename(int firstStep, String from, String to) {
        Rename rename = new Rename(from, to);
        return from.isEmpty() || to.isEmpty()
                ? editing(current, table -> table.renamed(firstStep, rename))
                        .editingCards(current, card -> card.renamed(rename))
                : followRename(current, firstStep, rename);
    }

    private Project followRename(String name, int firstStep, Rename rename) {
        Project project = Renames.makingWay(table(name).steps(), firstStep, rename)
                .map(aside -> followRename(name, firstStep, aside))
                .orElse(this)
                .editing(name, table -> table.renamed(firstStep, rename))
                .editingCards(name, card -> card.renamed(rename))
                .editingAll(
                        table -> table.editing(ProjectTable.referenceTo(name), step -> step.renamedInOther(rename)));
        for (ProjectTable user : tables) {
            if (user.startsFrom(name)) {
                project = project.followRename(user.name(), 0, rename);
            }
        }
        return project;
    }

    /** Gives a table a new name, wherever it is mentioned. */
    public Project renaming(String name, String newName) {
        ProjectTable old = table(name);
        Predicate<RowSource> mention = ProjectTable.referenceTo(name);
        return with(
                        tables.stream()
                                .map(table -> table.equals(old) ? table.named(newName) : table)
                                .map(table -> table.withSources(
                                        source -> mention.test(source) ? new TableReference(newName) : source))
                                .toList(),
                        current.equals(old.name()) ? newName : current)
                .editingCards(name, card -> card.onTable(newName));
    }

    private Project editingCards(String table, UnaryOperator<DataCard> change) {
        return withReport(report.stream()
                .map(card -> card instanceof DataCard data && data.isOn(table) ? change.apply(data) : card)
                .toList());
    }

    Project editingAll(UnaryOperator<ProjectTable> change) {
        return with(tables.stream().map(change).toList(), current);
    }

    /** Every edit of the tables ends here, so whatever else a project holds is carried over in one place. */
    Project with(List<ProjectTable> newTables, String newCurrent) {
        return new Project(newTables, report, newCurrent);
    }
}
