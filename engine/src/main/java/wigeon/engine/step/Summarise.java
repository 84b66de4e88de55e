package wigeon.engine.step;

import java.util.ArrayList;
import java.util.List;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Names;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.step.measure.GroupKey;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.words.Words;

/** Gives one row for each group, in the order of the keys; one row in all if there are no keys. */
public record Summarise(List<GroupKey> keys, List<Measure> measures) implements Step {
    public Summarise {
        keys = List.copyOf(keys);
        measures = List.copyOf(measures);
    }

    public static Summarise by(List<String> columns, Measure... measures) {
        return new Summarise(columns.stream().map(GroupKey::of).toList(), List.of(measures));
    }

    @Override
    public String title() {
        return "Group and summarise";
    }

    @Override
    public String sentence() {
        List<String> figures = new ArrayList<>();
        for (Measure measure : measures) {
            String words = measure.sentence();
            figures.add(figures.isEmpty() ? words : Character.toLowerCase(words.charAt(0)) + words.substring(1));
        }
        String groups = Words.list(keys.stream().map(GroupKey::sentence).toList());
        return (figures.isEmpty() ? "One row" : Words.list(figures)) + (keys.isEmpty() ? "" : " for each " + groups);
    }

    @Override
    public Relation apply(Input input) {
        Unfinished.unless(!keys.isEmpty() || !measures.isEmpty(), "Choose what to work out, or a column to group by.");
        Names names = new Names(List.of());
        List<Output> groups = keys.stream()
                .map(key -> key.output(input))
                .map(key -> new Output(names.claim(key.name()), key.value(), key.format()))
                .toList();
        return new AggregateNode(
                input.rows(),
                groups,
                measures.stream().map(measure -> measure.output(input)).toList());
    }

    @Override
    public Step renamed(Rename rename) {
        return new Summarise(
                keys.stream().map(key -> key.renamed(rename)).toList(),
                measures.stream().map(measure -> measure.renamed(rename)).toList());
    }

    @Override
    public List<String> newNames() {
        return measures.stream().map(Measure::name).toList();
    }
}
