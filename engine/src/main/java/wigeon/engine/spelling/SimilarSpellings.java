package wigeon.engine.spelling;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.words.Words;

/** Proposes which values are spellings of the same thing. Nothing comes of a proposal until the user agrees to it. */
public final class SimilarSpellings {
    public static final int MOST_VALUES = 1_000_000;

    /** How different two spellings may be. */
    public enum Likeness {
        FORM("Capitals, spaces, accents and punctuation"),
        TYPOS("Small typing mistakes too");

        private final String label;

        Likeness(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** Spellings, the commonest first, and the one that they might all become. */
    public record Group(List<ValueCount> spellings, String proposal) {
        public long rows() {
            return spellings.stream().mapToLong(ValueCount::rows).sum();
        }
    }

    /** The values with one fingerprint, the commonest first. */
    private record Form(List<String> words, List<ValueCount> values, long rows) {
        String commonest() {
            return Objects.requireNonNull(values.get(0).value());
        }
    }

    private SimilarSpellings() {}

    /** Every value of some columns, the commonest first; a {@link Problem} if there are too many to compare. */
    public static List<ValueCount> values(Relation rows, List<Column> columns, Database database, Job job) {
        List<ValueCount> values = ValueCount.commonest(rows, columns, "", MOST_VALUES + 1, database, job);
        if (values.size() > MOST_VALUES) {
            throw new Problem("There are more than " + Words.number(MOST_VALUES)
                    + " different values, which is too many to compare. Filter the rows first.");
        }
        return values;
    }

    /**
     * The groups, those with the most rows first. A typing mistake joins a commoner spelling that has not itself joined
     * another, so that no chain of small differences links unlike values.
     */
    public static List<Group> among(List<ValueCount> values, Likeness likeness, Job job) {
        List<Form> forms = forms(values, job);
        Map<Integer, List<ValueCount>> members = new LinkedHashMap<>();
        Typos typos = typos(forms, likeness, job);
        for (int place = 0; place < forms.size(); place++) {
            job.stopIfCancelled();
            int leader = likeness == Likeness.FORM
                    ? place
                    : typos.nearest(place, members::containsKey).orElse(place);
            members.computeIfAbsent(leader, first -> new ArrayList<>()).addAll(forms.get(place).values);
        }
        return groups(
                members,
                2,
                leader -> forms.get(leader)
                        .commonest()
                        .replaceAll("[\\s\\p{Z}]+", " ")
                        .strip());
    }

    /** Groups those of {@code values} that are not among {@code wanted} under the wanted value that they resemble. */
    public static List<Group> towards(List<ValueCount> wanted, List<ValueCount> values, Likeness likeness, Job job) {
        Set<@Nullable String> exact = wanted.stream().map(ValueCount::value).collect(Collectors.toSet());
        List<Form> targets = forms(wanted, job);
        List<Form> forms = new ArrayList<>(targets);
        forms.addAll(forms(
                values.stream().filter(each -> !exact.contains(each.value())).toList(), job));
        Typos typos = typos(forms, likeness, job);
        Map<String, Integer> byFingerprint = new HashMap<>();
        Map<Integer, List<ValueCount>> members = new LinkedHashMap<>();
        for (int place = 0; place < forms.size(); place++) {
            job.stopIfCancelled();
            int leader = byFingerprint.merge(String.join("", forms.get(place).words), place, Math::min);
            if (leader >= targets.size() && likeness == Likeness.TYPOS) {
                leader = typos.nearest(place, other -> other < targets.size()).orElse(place);
            }
            if (place >= targets.size() && leader < targets.size()) {
                members.computeIfAbsent(leader, first -> new ArrayList<>()).addAll(forms.get(place).values);
            }
        }
        return groups(members, 1, leader -> targets.get(leader).commonest());
    }

    private static Typos typos(List<Form> forms, Likeness likeness, Job job) {
        return new Typos(
                likeness == Likeness.FORM
                        ? List.of()
                        : forms.stream().map(Form::words).toList(),
                job);
    }

    private static List<Form> forms(List<ValueCount> values, Job job) {
        Map<String, List<String>> words = new HashMap<>();
        Map<String, List<ValueCount>> alike = new LinkedHashMap<>();
        for (ValueCount each : commonestFirst(values)) {
            job.stopIfCancelled();
            List<String> own = Fingerprints.words(Objects.requireNonNullElse(each.value(), ""));
            if (!own.isEmpty()) {
                String fingerprint = String.join("", own);
                words.putIfAbsent(fingerprint, own);
                alike.computeIfAbsent(fingerprint, first -> new ArrayList<>(1)).add(each);
            }
        }
        return alike.entrySet().stream()
                .map(form -> new Form(
                        Objects.requireNonNull(words.get(form.getKey())),
                        form.getValue(),
                        form.getValue().stream().mapToLong(ValueCount::rows).sum()))
                .sorted(Comparator.comparingLong(Form::rows).reversed())
                .toList();
    }

    private static List<Group> groups(
            Map<Integer, List<ValueCount>> members, int fewest, IntFunction<String> proposal) {
        return members.entrySet().stream()
                .filter(group -> group.getValue().size() >= fewest)
                .map(group -> new Group(commonestFirst(group.getValue()), proposal.apply(group.getKey())))
                .sorted(Comparator.comparingLong(Group::rows).reversed())
                .toList();
    }

    private static List<ValueCount> commonestFirst(List<ValueCount> values) {
        return values.stream()
                .sorted(Comparator.comparingLong(ValueCount::rows).reversed())
                .toList();
    }
}
