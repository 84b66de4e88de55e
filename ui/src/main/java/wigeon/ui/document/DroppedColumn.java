package wigeon.ui.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wigeon.engine.plan.Plan;
import wigeon.engine.plan.Renames;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.Step;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Option;

/**
 * A column that is hidden or that an earlier step left out, so that lists and messages can say where it went.
 *
 * @param index the step that left it out, counted from 0; -1 if it is hidden in the Columns tab
 * @param showable whether it is only hidden, and would come through the later steps if shown
 */
public record DroppedColumn(Column column, int index, boolean showable) {
    /** The columns that the first {@code count} steps lose on the way, the latest loss first. */
    public static List<DroppedColumn> after(Plan plan, int count) {
        List<DroppedColumn> dropped = new ArrayList<>();
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        seen.addAll(plan.after(count).schema().names());
        boolean passesOn = true;
        for (int index = Math.min(count, plan.steps().size()) - 1; index >= 0; index--) {
            Step step = plan.steps().get(index);
            Schema input = plan.after(index).schema();
            Renames.madeBy(step, input).forEach(rename -> seen.add(rename.from()));
            int before = dropped.size();
            for (Column column : input.columns()) {
                if (seen.add(column.name())) {
                    dropped.add(new DroppedColumn(
                            column,
                            index,
                            passesOn && showing(step, column.name()).isPresent()));
                }
            }
            passesOn &= dropped.size() == before || step instanceof HideColumns;
        }
        for (SourceColumn column : plan.dataset().columns()) {
            if (plan.after(0) instanceof ScanNode
                    && column.hidden()
                    && seen.add(column.column().name())) {
                dropped.add(new DroppedColumn(column.column(), -1, passesOn));
            }
        }
        return dropped;
    }

    /** Lines for a list of the columns after {@code count} steps, each of which picks a hidden one and shows it. */
    public static List<Option<Runnable>> offers(
            Document document, int count, Predicate<Column> fits, Consumer<Column> pick) {
        return after(document.plan().get(), count).stream()
                .filter(dropped -> dropped.showable && fits.test(dropped.column))
                .map(dropped -> Option.<Runnable>of(
                                () -> {
                                    pick.accept(dropped.column);
                                    dropped.show(document);
                                },
                                dropped.column)
                        .detailed("hidden: show it")
                        .inSection(1))
                .toList();
    }

    public boolean hiddenInSource() {
        return index < 0;
    }

    public String whereItWent() {
        if (hiddenInSource()) {
            return Words.quoted(column.name()) + " is hidden in the Columns tab.";
        }
        return Words.quoted(column.name()) + (showable ? " is hidden by step " : " is not in the result of step ")
                + (index + 1) + ".";
    }

    /** Edits whatever hides the column. A step that hid nothing else is deleted. */
    public void show(Document document) {
        if (hiddenInSource()) {
            List<String> inFiles = document.plan().get().dataset().columns().stream()
                    .filter(each -> each.column().equals(column))
                    .map(SourceColumn::original)
                    .toList();
            document.edit(project ->
                    project.withSource(project.source().withColumns(inFiles, edit -> edit.withHidden(false))));
            return;
        }
        List<Step> steps = new ArrayList<>(document.project().get().steps());
        if (index >= steps.size()) {
            return;
        }
        showing(steps.get(index), column.name()).ifPresent(instead -> {
            int selected = document.selected().get();
            steps.remove(index);
            steps.addAll(index, instead);
            document.edit(project -> project.withSteps(steps));
            document.select(selected > index ? selected - 1 + instead.size() : selected);
        });
    }

    /** What takes the place of a step so that it passes the column on; empty if no such edit exists. */
    private static Optional<List<Step>> showing(Step step, String name) {
        if (step instanceof HideColumns hide) {
            List<String> others = hide.columns().stream()
                    .filter(hidden -> !hidden.equalsIgnoreCase(name))
                    .toList();
            return Optional.of(others.isEmpty() ? List.of() : List.of(new HideColumns(others)));
        }
        if (step instanceof ChooseColumns choose) {
            return Optional.of(List.of(new ChooseColumns(
                    Stream.concat(choose.columns().stream(), Stream.of(new ChooseColumns.Choice(name, null)))
                            .toList())));
        }
        return Optional.empty();
    }
}
