package wigeon.ui.steps;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.Observable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.plan.Audit;
import wigeon.engine.plan.Plan;
import wigeon.engine.plan.Status;
import wigeon.engine.problem.Problem;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.input.Finding;
import wigeon.engine.step.input.Probe;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** What the steps' probes find in the data. Steps are counted from 0. */
public final class FindingsModel {
    public static final int MOST_ROWS = 1000;

    private final Document document;
    private final Lane listing;
    private final StepChecks<List<Finding>> findings;

    public FindingsModel(Document document) {
        this.document = document;
        listing = document.lane(Urgency.URGENT);
        findings = new StepChecks<>(document, "Checking the steps", this::question);
    }

    /** Empty until they are known. */
    public List<Finding> about(int index) {
        return findings.about(index).orElse(List.of());
    }

    /** What is not yet known about a step whose data is too big to probe unasked. */
    public List<String> cautions(int index) {
        return document.scansAllowed().get() || findings.about(index).isPresent()
                ? List.of()
                : probes(document.plan().get(), index).stream()
                        .map(Probe::caution)
                        .distinct()
                        .toList();
    }

    public Observable changes() {
        return findings.changes();
    }

    /** Hands over the first of the rows that a finding is about; one too many if there are more. */
    public void list(Relation rows, Consumer<List<Row>> found, Consumer<Problem> failed) {
        Database database = document.engine().database();
        listing.run(
                "Finding the rows",
                job -> Queries.rows(database, new LimitNode(rows, MOST_ROWS + 1, List.of()), job),
                found,
                failed);
    }

    public void stopListing() {
        listing.abandon();
    }

    private static List<Probe> probes(Plan plan, int index) {
        return index < plan.steps().size() && plan.status(index + 1) instanceof Status.Fine fine
                ? fine.probes()
                : List.of();
    }

    private Optional<StepChecks.Question<List<Finding>>> question(Plan plan, int index) {
        Database database = document.engine().database();
        return Optional.of(probes(plan, index))
                .filter(probes -> !probes.isEmpty())
                .map(probes -> new StepChecks.Question<>(probes, job -> Audit.run(probes, database, job)));
    }
}
