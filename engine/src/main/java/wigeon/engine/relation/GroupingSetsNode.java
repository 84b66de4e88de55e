package wigeon.engine.relation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;

/**
 * Several summaries of the same rows, from one reading of them. A row has the number of its summary, counted from 0;
 * the keys, of which those outside its set are missing; and the figures. Rows are sorted by that number, then the keys.
 * No step makes one, so a target without grouping sets may write {@link #asUnion} in its place.
 *
 * @param sets for each summary, the keys that make its groups; no two are the same
 * @param figures made of {@link Aggregate}s, without windows
 */
public record GroupingSetsNode(Relation input, List<Column> keys, List<List<Column>> sets, List<Output> figures)
        implements UnaryNode {
    public static final Column SET = new Column("grouping_set", DataType.SMALL_WHOLE);

    public GroupingSetsNode {
        keys = List.copyOf(keys);
        sets = sets.stream().map(List::copyOf).toList();
        figures = List.copyOf(figures);
    }

    /** The same rows from plain summaries, each of which reads the input. */
    public Relation asUnion() {
        List<Relation> summaries = new ArrayList<>();
        for (List<Column> set : sets) {
            List<Output> outputs = new ArrayList<>(List.of(new Output(SET.name(), Literal.of(summaries.size()))));
            keys.forEach(key -> outputs.add(
                    set.contains(key) ? Output.of(key) : new Output(key.name(), Literal.missing(key.dataType()))));
            figures.forEach(figure -> outputs.add(Output.of(figure.column())));
            summaries.add(new ProjectNode(new AggregateNode(input, Output.all(new Schema(set)), figures), outputs));
        }
        return new SortNode(new UnionNode(summaries), ordering().keys());
    }

    @Override
    public Schema schema() {
        return new Schema(
                Stream.concat(leading(), figures.stream().map(Output::column)).toList());
    }

    @Override
    public Ordering ordering() {
        return new Ordering(true, OrderKey.ascending(leading().toList()));
    }

    @Override
    public RowBounds bounds() {
        return RowBounds.UNKNOWN;
    }

    @Override
    public boolean streams() {
        return false;
    }

    @Override
    public Map<String, String> copies() {
        return Map.of();
    }

    @Override
    public Relation withInput(Relation other) {
        return new GroupingSetsNode(other, keys, sets, figures);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.groupingSets(this);
    }

    private Stream<Column> leading() {
        return Stream.concat(Stream.of(SET), keys.stream());
    }
}
