package wigeon.ui.steps;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.Observable;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.spelling.ValueCount;
import wigeon.engine.step.Filter;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Condition;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Looks up the real values of columns: to list them, and to notice a typed value that no row has. */
public final class ValuesModel {
    public static final int MOST_VALUES = 500;
    private static final int MOST_ALTERNATIVES = 3;

    /** A comparison with text that no row has, and the real values that are most like it. */
    public record NearMiss(Comparison comparison, List<String> alternatives) {
        public String message() {
            return "No row has " + Words.quoted(comparison.value(0)) + " in " + comparison.column() + ".";
        }

        /** The filter with one of the alternatives in place of the typed value. */
        public Filter mend(Filter filter, String alternative) {
            return new Filter(filter.action(), mend(filter.where(), alternative));
        }

        private Conditions mend(Conditions group, String alternative) {
            Comparison mended = Comparison.of(comparison.column(), comparison.operator(), alternative);
            return new Conditions(
                    group.match(),
                    group.conditions().stream()
                            .<Condition>map(each -> each instanceof Conditions inner
                                    ? mend(inner, alternative)
                                    : each.equals(comparison) ? mended : each)
                            .toList());
        }
    }

    private final Document document;
    private final Lane listing;
    private final StepChecks<List<NearMiss>> nearMisses;

    public ValuesModel(Document document) {
        this.document = document;
        listing = document.lane(Urgency.URGENT);
        nearMisses = new StepChecks<>(document, "Checking the values in a filter", this::question);
    }

    /** Hands over the commonest values that reach a step and hold {@code search}; one too many if there are more. */
    public void list(
            int index,
            List<Column> columns,
            String search,
            Consumer<List<ValueCount>> found,
            Consumer<Problem> failed) {
        Plan plan = document.plan().get();
        listing.runSoon("Listing values", job -> commonest(plan, index, columns, search, job), found, failed);
    }

    public void stopListing() {
        listing.abandon();
    }

    /** The column's values in the first rows on show, if it is among them. */
    public Stream<String> examples(Column column) {
        return document.preview().result().get().stream().flatMap(result -> {
            int place = result.schema().columns().indexOf(column);
            return place < 0
                    ? Stream.empty()
                    : result.firstRows().stream().flatMap(row -> Stream.ofNullable(row.cell(place)));
        });
    }

    public List<NearMiss> nearMisses(int index) {
        return nearMisses.about(index).orElse(List.of());
    }

    public Observable changes() {
        return nearMisses.changes();
    }

    private Optional<StepChecks.Question<List<NearMiss>>> question(Plan plan, int index) {
        if (!(plan.steps().get(index) instanceof Filter filter)) {
            return Optional.empty();
        }
        Schema schema = plan.after(index).schema();
        List<Comparison> exact = comparisons(filter.where())
                .filter(each -> each.operator() == Operator.IS || each.operator() == Operator.IS_NOT)
                .filter(each -> each.otherColumn() == null && !each.value(0).isBlank())
                .filter(each -> schema.find(each.column()).orElseThrow().type() == ColumnType.TEXT)
                .distinct()
                .toList();
        return exact.isEmpty() || !plan.name().equals(document.plan().get().name())
                ? Optional.empty()
                : Optional.of(new StepChecks.Question<>(
                        exact,
                        job -> exact.stream()
                                .flatMap(each -> nearMiss(plan, index, each, job).stream())
                                .toList()));
    }

    private Optional<NearMiss> nearMiss(Plan plan, int index, Comparison comparison, Job job) {
        String typed = comparison.value(0);
        Column column = plan.after(index).schema().find(comparison.column()).orElseThrow();
        List<String> similar = commonest(plan, index, List.of(column), typed.strip(), job).stream()
                .flatMap(found -> Stream.ofNullable(found.value()))
                .toList();
        // Beyond the commonest, the typed value may yet be there.
        if (similar.isEmpty() || similar.contains(typed) || similar.size() > MOST_VALUES) {
            return Optional.empty();
        }
        List<String> same = similar.stream()
                .filter(value -> value.strip().equalsIgnoreCase(typed.strip()))
                .toList();
        return Optional.of(new NearMiss(
                comparison,
                (same.isEmpty() ? similar : same)
                        .stream().limit(MOST_ALTERNATIVES).toList()));
    }

    private List<ValueCount> commonest(Plan plan, int index, List<Column> columns, String search, Job job) {
        return ValueCount.commonest(
                plan.after(index),
                columns,
                search,
                MOST_VALUES + 1,
                document.engine().database(),
                job);
    }

    private static Stream<Comparison> comparisons(Condition condition) {
        return condition instanceof Conditions group
                ? group.conditions().stream().flatMap(ValuesModel::comparisons)
                : condition instanceof Comparison one ? Stream.of(one) : Stream.empty();
    }
}
