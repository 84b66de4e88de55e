package wigeon.ui.steps.card;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import wigeon.engine.plan.Status;
import wigeon.engine.plan.TableBroken;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.Filter;
import wigeon.engine.step.input.ColumnGone;
import wigeon.engine.step.input.Finding;
import wigeon.engine.step.match.KeyMismatch;
import wigeon.engine.words.Words;
import wigeon.ui.document.DroppedColumn;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;
import wigeon.ui.steps.FindingWindow;
import wigeon.ui.steps.StepsModel;
import wigeon.ui.steps.ValuesModel;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;

/** What a card says under its step, open or closed: what stops it, and whatever casts doubt on its figures. */
final class Remarks extends VBox {
    private final int index;
    private final StepsModel model;
    private final Form.Tools tools;

    private List<Object> shown = List.of();

    Remarks(int index, StepsModel model, Form.Tools tools) {
        this.index = index;
        this.model = model;
        this.tools = tools;
        getStyleClass().addAll("stack", "remarks");
        Controls.shownWhen(this, Bindings.isNotEmpty(getChildren()));
    }

    void show(Status status, boolean open) {
        List<ValuesModel.NearMiss> misses = tools.values().nearMisses(index);
        List<Finding> findings = tools.findings().about(index).stream()
                .filter(finding -> open || finding.isSerious())
                .toList();
        List<String> cautions = tools.findings().cautions(index);
        Optional<DroppedColumn> dropped =
                status instanceof Status.Broken broken && broken.problem() instanceof ColumnGone gone
                        ? model.dropped(index, gone.column())
                        : Optional.empty();
        List<Object> state = List.of(
                status instanceof Status.Broken broken ? broken.problem().getMessage() : status,
                open,
                model.columnsBefore(index),
                misses,
                findings,
                cautions,
                dropped);
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        // A fix that has worked goes away, and would drop the focus on the toolbar.
        if (isFocusWithin()) {
            getParent().requestFocus();
        }
        getChildren().clear();
        if (status instanceof Status.Broken broken) {
            explain(broken.problem(), dropped);
        } else if (status instanceof Status.Incomplete incomplete) {
            getChildren().add(Controls.paragraph(incomplete.whatToDo(), "to-do"));
        } else if (status instanceof Status.Fine fine) {
            fine.notes().forEach(this::note);
            findings.forEach(this::report);
            misses.forEach(this::offerAlternatives);
            if (!cautions.isEmpty()) {
                cautions.forEach(this::note);
                getChildren().add(Controls.link("Check now", tools.document()::allowScans));
            }
        } else if (status instanceof Status.Off && open) {
            getChildren().add(Controls.link("Switch on", () -> model.switchOnOrOff(index)));
        }
    }

    private void note(String text) {
        getChildren().add(Controls.paragraph(text, "note"));
    }

    private void report(Finding finding) {
        getChildren()
                .add(
                        switch (finding.severity()) {
                            case GOOD -> new Banner(Banner.Tone.GOOD, finding.message());
                            case DETAIL -> Form.word(finding.message());
                            case DOUBT -> Controls.paragraph(finding.message(), "note");
                            case FAILURE ->
                                new Banner(
                                        Banner.Tone.PROBLEM, finding.message() + " Nothing can be exported meanwhile.");
                        });
        Relation rows = finding.rows();
        if (rows != null) {
            String heading =
                    "Step " + (index + 1) + ": " + model.steps().get(index).title();
            getChildren()
                    .add(Controls.link(
                            "Show these rows",
                            () -> FindingWindow.show(
                                    heading, finding.message(), rows, tools.findings(), tools.shell())));
        }
    }

    private void offerAlternatives(ValuesModel.NearMiss miss) {
        note(miss.message());
        Line buttons = new Line();
        for (String value : miss.alternatives()) {
            buttons.add(Controls.button("Use " + Words.quoted(value), () -> {
                if (model.steps().get(index) instanceof Filter filter) {
                    model.replace(index, miss.mend(filter, value), new Object());
                }
            }));
        }
        getChildren().add(buttons);
    }

    private void explain(Problem problem, Optional<DroppedColumn> dropped) {
        getChildren()
                .add(new Banner(
                        Banner.Tone.PROBLEM,
                        dropped.map(DroppedColumn::whereItWent).orElse(problem.getMessage())));
        if (problem instanceof TableBroken broken) {
            getChildren()
                    .add(Controls.button(
                            "Go to " + broken.table(), () -> tools.document().showTable(broken.table())));
        }
        if (problem instanceof KeyMismatch keys) {
            getChildren()
                    .add(new Line(
                            Controls.button(
                                    "Change mine to " + keys.theirs().type().label(),
                                    () -> tools.joins().changeMine(index, keys)),
                            Controls.button(
                                    "Change the other to " + keys.mine().type().label(),
                                    () -> tools.joins().changeTheirs(index, keys))));
        }
        if (problem instanceof ColumnGone gone) {
            Line fixes = new Line();
            dropped.flatMap(this::fix).ifPresent(fixes::add);
            getChildren()
                    .add(fixes.add(Picker.ofColumns(
                                    "Use another column instead",
                                    model.columnsBefore(index).columns())
                            .onPick(column -> model.useInstead(index, gone.column(), column.name()))));
        }
    }

    private Optional<Button> fix(DroppedColumn dropped) {
        if (dropped.showable() || dropped.hiddenInSource()) {
            return Optional.of(Controls.button("Show it", () -> dropped.show(tools.document())));
        }
        return model.runsBefore(index, dropped)
                ? Optional.of(Controls.button(
                        "Filter before step " + (dropped.index() + 1), () -> model.move(index, dropped.index())))
                : Optional.empty();
    }
}
