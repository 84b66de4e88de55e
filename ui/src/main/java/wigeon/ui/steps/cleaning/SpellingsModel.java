package wigeon.ui.steps.cleaning;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.spelling.SimilarSpellings;
import wigeon.engine.spelling.ValueCount;
import wigeon.engine.step.change.ReplaceValues;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Proposals of similar spellings, and which of them the user agrees to. */
public final class SpellingsModel {

    /** One group as the user has left it. */
    public static final class Proposal {
        private final SimilarSpellings.Group group;
        private final Set<ValueCount> unticked = new HashSet<>();
        private String target;

        Proposal(SimilarSpellings.Group group) {
            this.group = group;
            target = group.proposal();
        }

        public List<ValueCount> spellings() {
            return group.spellings();
        }

        public boolean isTicked(ValueCount spelling) {
            return !unticked.contains(spelling);
        }

        public String target() {
            return target;
        }

        /** With no target typed, nothing changes. */
        Stream<ValueCount> changing() {
            return spellings().stream()
                    .filter(each -> isTicked(each) && !target.isBlank() && !target.equals(each.value()));
        }
    }

    private record Found(List<ValueCount> values, Map<SimilarSpellings.Likeness, List<Proposal>> proposals) {
        static Found of(
                List<ValueCount> values, Function<SimilarSpellings.Likeness, List<SimilarSpellings.Group>> groups) {
            return new Found(
                    values,
                    Stream.of(SimilarSpellings.Likeness.values())
                            .collect(Collectors.toMap(
                                    likeness -> likeness,
                                    likeness -> groups.apply(likeness).stream()
                                            .map(Proposal::new)
                                            .toList())));
        }

        List<Proposal> at(SimilarSpellings.Likeness likeness) {
            return proposals.getOrDefault(likeness, List.of());
        }

        long spellings(SimilarSpellings.Likeness likeness) {
            return at(likeness).stream().flatMap(Proposal::changing).count();
        }
    }

    public final ObjectProperty<SimilarSpellings.Likeness> likeness =
            new SimpleObjectProperty<>(SimilarSpellings.Likeness.FORM);
    public final ObservableList<Proposal> proposals = FXCollections.observableArrayList();
    public final ObjectProperty<Optional<Problem>> problem = new SimpleObjectProperty<>(Optional.empty());

    /** What agreeing would do; empty if nothing. */
    public final StringProperty summary = new SimpleStringProperty("");

    /** How many more spellings allowing for typing mistakes would bring in. */
    public final LongProperty moreWithTypos = new SimpleLongProperty();

    final Lane lane;
    private Found found = new Found(List.of(), Map.of());

    private SpellingsModel(Document document, Function<Job, Found> search) {
        lane = document.lane(Urgency.URGENT);
        likeness.subscribe(this::show);
        lane.run("Comparing spellings", search, this::arrived, failure -> problem.set(Optional.of(failure)));
    }

    /** Looks among the values that some columns have after the replacements made so far. */
    public static SpellingsModel among(Document document, Relation rows, List<Column> columns, ReplaceValues soFar) {
        Database database = document.engine().database();
        return new SpellingsModel(document, job -> {
            List<ValueCount> values = SimilarSpellings.values(rows, columns, database, job);
            List<ValueCount> replaced = soFar.applyTo(values);
            return Found.of(values, likeness -> SimilarSpellings.among(replaced, likeness, job));
        });
    }

    /** Looks for the other side's spelling of each key on the left of a join that finds no match. */
    public static SpellingsModel towards(Document document, JoinNode join, JoinNode.Key key) {
        Database database = document.engine().database();
        return new SpellingsModel(document, job -> {
            List<ValueCount> mine = SimilarSpellings.values(join.left(), List.of(key.left()), database, job);
            List<ValueCount> theirs = SimilarSpellings.values(join.right(), List.of(key.right()), database, job);
            // The join itself tells of keys that come later and match nothing.
            return Found.of(List.of(), likeness -> SimilarSpellings.towards(theirs, mine, likeness, job));
        });
    }

    public void tick(Proposal proposal, ValueCount spelling, boolean on) {
        if (on) {
            proposal.unticked.remove(spelling);
        } else {
            proposal.unticked.add(spelling);
        }
        summarise();
    }

    public void tickAll(boolean on) {
        for (Proposal proposal : proposals) {
            proposal.unticked.clear();
            proposal.unticked.addAll(on ? List.of() : proposal.spellings());
        }
        show();
    }

    public void retarget(Proposal proposal, String target) {
        proposal.target = target;
        summarise();
    }

    /** The list with the ticked spellings added, knowing all the values that were looked at. */
    public ReplaceValues agreed(ReplaceValues list) {
        return list.then(proposals.stream()
                        .flatMap(proposal ->
                                proposal.changing().map(each -> new ReplaceValues.Pair(each.value(), proposal.target)))
                        .toList())
                .having(found.values);
    }

    public void stop() {
        lane.abandon();
    }

    private void arrived(Found answer) {
        found = answer;
        moreWithTypos.set(
                found.spellings(SimilarSpellings.Likeness.TYPOS) - found.spellings(SimilarSpellings.Likeness.FORM));
        if (found.at(SimilarSpellings.Likeness.FORM).isEmpty()) {
            likeness.set(SimilarSpellings.Likeness.TYPOS);
        }
        show();
    }

    private void show() {
        proposals.setAll(found.at(likeness.get()));
        summarise();
    }

    private void summarise() {
        List<Proposal> active = proposals.stream()
                .filter(each -> each.changing().findAny().isPresent())
                .toList();
        long spellings = active.stream()
                .mapToLong(each -> each.spellings().size() - each.unticked.size())
                .sum();
        long rows = active.stream()
                .flatMap(Proposal::changing)
                .mapToLong(ValueCount::rows)
                .sum();
        summary.set(
                active.isEmpty()
                        ? ""
                        : Words.count(spellings, "spelling") + (spellings == 1 ? " becomes " : " become ")
                                + Words.number(active.stream()
                                        .map(Proposal::target)
                                        .distinct()
                                        .count()) + "; "
                                + Words.count(rows, "row") + (rows == 1 ? " changes" : " change"));
    }
}
