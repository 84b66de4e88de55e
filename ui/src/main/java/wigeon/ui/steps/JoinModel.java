package wigeon.ui.steps;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wigeon.engine.Engine;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Join;
import wigeon.engine.step.JoinKeys;
import wigeon.engine.step.input.Rename;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Opens the other side of a join, and suggests its keys. */
public final class JoinModel {
    private final Document document;
    private final Lane opening;

    public JoinModel(Document document) {
        this.document = document;
        opening = document.lane(Urgency.URGENT);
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
}
