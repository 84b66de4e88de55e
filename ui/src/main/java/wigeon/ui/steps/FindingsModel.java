package wigeon.ui.steps;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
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
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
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
        IntegerProperty answers = new SimpleIntegerProperty();
        findings.changes().addListener(changed -> answers.set(answers.get() + 1));
        document.notices().post(this::aboutOtherTables, document.plan(), document.scansAllowed(), answers);
    }

    /** Empty until they are known. */
    public List<Finding> about(int index) {
        return findings.about(index).orElse(List.of());
    }

    /** What is not yet known about a step whose data is too big to probe unasked. */
    public List<String> cautions(int index) {
        return cautions(document.plan().get(), index);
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

    private List<String> cautions(Plan table, int index) {
        return document.scansAllowed().get() || findings.about(table, index).isPresent()
                ? List.of()
                : probes(table, index).stream().map(Probe::caution).distinct().toList();
    }

    /** The cards of the tables that this one draws on are out of sight, but their doubts are in its figures. */
    private List<Message> aboutOtherTables() {
        return document.plan().get().used().stream()
                .flatMap(table -> IntStream.range(0, table.steps().size())
                        .boxed()
                        .flatMap(index -> aboutOtherTable(table, index)))
                .toList();
    }

    private Stream<Message> aboutOtherTable(Plan table, int index) {
        String place = "In " + Words.quoted(table.name()) + ", step " + (index + 1) + " ("
                + table.steps().get(index).title() + "): ";
        String doubts = findings.about(table, index).orElse(List.of()).stream()
                .filter(Finding::isSerious)
                .map(Finding::message)
                .collect(Collectors.joining(" "));
        Runnable goThere = () -> {
            document.showTable(table.name());
            document.select(index + 1);
        };
        return doubts.isEmpty()
                ? cautions(table, index).stream()
                        .map(caution ->
                                Message.of(Message.Rank.NOTE, place + caution).with("Check now", document::allowScans))
                : Stream.of(Message.of(Message.Rank.WARNING, place + doubts).with("Go there", goThere));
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
