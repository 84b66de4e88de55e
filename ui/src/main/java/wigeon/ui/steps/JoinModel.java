package wigeon.ui.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import wigeon.engine.Engine;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.sql.Query;
import wigeon.engine.step.Join;
import wigeon.engine.step.JoinKeys;
import wigeon.engine.step.JoinReport;
import wigeon.engine.step.input.Rename;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Opens the other side of a join, suggests its keys, and reports how its rows match. */
public final class JoinModel {
    private final Document document;
    private final Lane opening;
    private final Lane reporting;
    private final ReadOnlyObjectWrapper<Optional<JoinReport>> report = new ReadOnlyObjectWrapper<>(Optional.empty());
    private List<Object> reported = List.of();

    public JoinModel(Document document) {
        this.document = document;
        opening = document.lane(Urgency.URGENT);
        reporting = document.lane(Urgency.PATIENT);
    }

    /** Hands over a join with the other data that has the likeliest keys and all its other columns. */
    public void prepare(SourceSpec other, Join.Kind kind, Query mine, Consumer<Join> ready, Consumer<Problem> failed) {
        Engine engine = document.engine();
        opening.run(
                "Opening " + other.name(),
                job -> {
                    Dataset data = engine.planner().open(other, job);
                    List<Join.Key> keys = JoinKeys.suggest(mine, data.query(), engine.database(), job);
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
    public Optional<Dataset> opened(@Nullable SourceSpec other) {
        return document.plan().get().datasets().stream()
                .skip(1)
                .filter(data -> data.spec().equals(other))
                .findFirst();
    }

    /** The report on the join last passed to {@link #report(Join, Query)}; empty until it is ready. */
    public ReadOnlyObjectProperty<Optional<JoinReport>> report() {
        return report.getReadOnlyProperty();
    }

    /** Starts on the report for a join that runs, unless that waits to be asked for or is already made. */
    public void report(Join join, Query mine) {
        Optional<Dataset> other = opened(join.other());
        List<Object> question = List.of(
                join.keys(),
                mine,
                document.plan().get().datasets().stream()
                        .map(Dataset::fingerprint)
                        .toList(),
                other.map(Dataset::spec));
        if (question.equals(reported)) {
            return;
        }
        forgetReport();
        if (other.isPresent()
                && document.scansAllowed().get()
                && !document.preview().paused().get()) {
            reported = question;
            // If this fails, so does the preview of the join, which says why.
            reporting.runSoon(
                    "Matching rows",
                    job -> JoinReport.of(
                            join, mine, other.get(), document.engine().database(), job),
                    made -> report.set(Optional.of(made)),
                    failure -> {});
        }
    }

    public void forgetReport() {
        reported = List.of();
        reporting.abandon();
        report.set(Optional.empty());
    }

    /** The report in sentences. */
    public static String describe(JoinReport report, Join join) {
        String other = Objects.requireNonNull(join.other()).name();
        List<String> lines = new ArrayList<>();
        if (report.unmatched() == 0) {
            lines.add("Every row has a match.");
        } else {
            lines.add("With a match: " + Words.count(report.matched(), "row") + ".");
            lines.add("Without: " + Words.count(report.unmatched(), "row") + ", such as "
                    + report.examples().stream().map(Words::quoted).collect(Collectors.joining(", ")) + ".");
        }
        if (report.multiplied() > 0 && join.kind().bringsColumns()) {
            lines.add("Several matches: " + Words.count(report.multiplied(), "row") + ". They are repeated, which adds "
                    + Words.count(report.extra(), "row") + " and inflates totals.");
        }
        if (report.otherUnmatched() > 0) {
            lines.add("Not matched in " + other + ": " + Words.count(report.otherUnmatched(), "row") + ".");
        }
        return String.join("\n", lines);
    }
}
