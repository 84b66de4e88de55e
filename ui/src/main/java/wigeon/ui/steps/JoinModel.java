package wigeon.ui.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;
import wigeon.engine.Engine;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Join;
import wigeon.engine.step.JoinKeys;
import wigeon.engine.step.JoinReport;
import wigeon.engine.step.Step;
import wigeon.engine.step.input.Rename;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Opens the other side of a join, suggests its keys, and reports how its rows match. */
public final class JoinModel {
    private final Document document;
    private final Lane opening;
    private final StepChecks<JoinReport> reports;

    public JoinModel(Document document) {
        this.document = document;
        opening = document.lane(Urgency.URGENT);
        reports = new StepChecks<>(document, "Matching rows", this::question);
    }

    /** Hands over a join with the other data that has the likeliest keys and all its other columns. */
    public void prepare(SourceSpec other, Join.Kind kind, int index, Consumer<Join> ready, Consumer<Problem> failed) {
        Engine engine = document.engine();
        var mine = document.plan().get().after(index);
        opening.run(
                "Opening " + other.name(),
                job -> {
                    Dataset data = engine.planner().open(other, job);
                    List<Join.Key> keys = JoinKeys.suggest(mine, new ScanNode(data), engine.database(), job);
                    List<Rename> columns = new Join(other, kind, keys, List.of()).brought(mine.schema(), data.schema());
                    return new Join(other, kind, keys.isEmpty() ? List.of(new Join.Key("", "")) : keys, columns);
                },
                ready,
                failed);
    }

    public void stopPreparing() {
        opening.abandon();
    }

    /** The other data, once the plan has opened it. */
    public Optional<Dataset> opened(@Nullable RowSource other) {
        return document.plan().get().datasets().stream()
                .skip(1)
                .filter(data -> data.spec().equals(other))
                .findFirst();
    }

    /** The report on the join at this index; empty until it is ready. */
    public Optional<JoinReport> report(int index) {
        return reports.about(index);
    }

    public Observable changes() {
        return reports.changes();
    }

    /** Whether the step is a join on data too big to report on unasked. */
    public boolean waitsToBeAsked(int index) {
        return !document.scansAllowed().get()
                && planned(index).isPresent()
                && report(index).isEmpty();
    }

    /** The sentences of the report that bear on the figures after the join. */
    public List<String> doubts(int index) {
        return planned(index)
                .flatMap(join -> report(index).map(report -> doubts(report, join)))
                .orElse(List.of());
    }

    /** The whole report in sentences. */
    public static String describe(JoinReport report, Join join) {
        List<String> lines = new ArrayList<>();
        lines.add(
                report.unmatched() == 0
                        ? "Every row has a match."
                        : "With a match: " + Words.count(report.matched(), "row") + ".");
        lines.addAll(doubts(report, join));
        if (report.otherUnmatched() > 0) {
            lines.add("Not matched in " + Objects.requireNonNull(join.other()).name() + ": "
                    + Words.count(report.otherUnmatched(), "row") + ".");
        }
        return String.join("\n", lines);
    }

    private static List<String> doubts(JoinReport report, Join join) {
        List<String> lines = new ArrayList<>();
        if (report.unmatched() > 0) {
            lines.add("Without a match: " + Words.count(report.unmatched(), "row") + ", such as "
                    + report.examples().stream().map(Words::quoted).collect(Collectors.joining(", ")) + ".");
        }
        if (report.multiplied() > 0 && join.kind().bringsColumns()) {
            lines.add("Several matches: " + Words.count(report.multiplied(), "row") + ". They are repeated, which adds "
                    + Words.count(report.extra(), "row") + " and inflates totals.");
        }
        return lines;
    }

    private Optional<Join> planned(int index) {
        List<Step> steps = document.plan().get().steps();
        return index < steps.size() && steps.get(index) instanceof Join join ? Optional.of(join) : Optional.empty();
    }

    private Optional<StepChecks.Question<JoinReport>> question(Plan plan, int index) {
        return planned(index)
                .flatMap(join -> opened(join.other())
                        .map(other -> new StepChecks.Question<>(
                                List.of(join.keys(), other.spec()),
                                job -> JoinReport.of(
                                        join,
                                        plan.after(index),
                                        other,
                                        document.engine().database(),
                                        job))));
    }
}
