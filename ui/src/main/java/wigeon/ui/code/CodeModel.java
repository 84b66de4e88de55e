package wigeon.ui.code;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.code.Language;
import wigeon.engine.code.Scripts;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;
import wigeon.engine.render.script.Script;
import wigeon.engine.render.script.reading.Export;
import wigeon.engine.source.dataset.Dataset;
import wigeon.ui.document.Document;
import wigeon.ui.document.DocumentState;
import wigeon.ui.document.Phase;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** The current table's script in the chosen language, written while the tab shows. */
final class CodeModel {
    /** What the tab has to show. */
    sealed interface Shown {}

    record Written(Language language, Script script, boolean needsExport) implements Shown {}

    /** There is no script, since that of fewer steps would pass for the answer. */
    record Absent(String why) implements Shown {}

    private record Wanted(
            Language language, Relation rows, @Nullable ChartSpec chart) {}

    final ObjectProperty<Language> language = new SimpleObjectProperty<>(Language.SQL);
    final ObjectProperty<Shown> shown = new SimpleObjectProperty<>(new Absent(""));
    /** Whether any of the work is a server's. */
    final BooleanProperty onServer = new SimpleBooleanProperty();
    /** Why the last export failed. */
    final ObjectProperty<Optional<Problem>> problem = new SimpleObjectProperty<>(Optional.empty());

    final Lane exporting;
    /** While it is busy, the script on show is that of earlier steps. */
    final Lane writing;

    private final Document document;
    private @Nullable Wanted asked;

    CodeModel(Document document) {
        this.document = document;
        writing = document.lane(Urgency.BRIEF);
        exporting = document.lane(Urgency.WRITING);
        document.plan().subscribe(plan -> onServer.set(plan.readsServer()));
        onServer.subscribe(there -> {
            if (language.get() == (there ? Language.SQL : Language.SERVER)) {
                language.set(there ? Language.SERVER : Language.SQL);
            }
        });
        language.subscribe(this::update);
        document.state().subscribe(this::update);
        document.project().subscribe(this::update);
        document.tab().subscribe(tab -> {
            asked = null;
            update();
        });
    }

    /** Writes the Parquet files that the script starts from. */
    void export() {
        if (shown.get() instanceof Written written) {
            problem.set(Optional.empty());
            exporting.run(
                    "Exporting the data",
                    job -> {
                        Scripts.export(written.script, document.engine().converter(), job);
                        return written;
                    },
                    done -> {
                        asked = null;
                        update();
                    },
                    failure -> problem.set(failure.unlessCancelled()));
        }
    }

    private void update() {
        if (document.tab().get() != TabName.CODE) {
            return;
        }
        DocumentState state = document.state().get();
        Plan plan = state.plan();
        int steps = plan.steps().size();
        Optional<String> obstacle = state.dataProblem()
                .or(() -> state.phase() instanceof Phase.Unplanned unplanned
                        ? Optional.of(unplanned.problem())
                        : plan.obstacle(steps))
                .map(Problem::getMessage)
                .or(() -> Optional.of(
                                "The code appears once every row of the data has been checked, which settles the columns’ types.")
                        .filter(why -> !language.get().isSql()
                                && !plan.datasets().stream().allMatch(Dataset::checked)));
        if (obstacle.isPresent()) {
            asked = null;
            writing.abandon();
            shown.set(new Absent(obstacle.get()));
            return;
        }
        Wanted wanted = new Wanted(
                language.get(), plan.after(steps), document.project().get().chart());
        if (!wanted.equals(asked)) {
            asked = wanted;
            writing.run(
                    "Writing the code",
                    job -> write(wanted, job),
                    shown::set,
                    refusal -> shown.set(new Absent(refusal.getMessage())));
        }
    }

    private Shown write(Wanted wanted, Job job) {
        Script script = Scripts.of(
                wanted.language, wanted.rows, wanted.chart, document.engine().database(), job);
        return new Written(wanted.language, script, !script.exports().stream().allMatch(Export::isWritten));
    }
}
