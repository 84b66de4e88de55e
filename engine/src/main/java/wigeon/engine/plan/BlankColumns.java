package wigeon.engine.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import wigeon.engine.expression.Literal;
import wigeon.engine.relation.Lineage;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.Step;
import wigeon.engine.step.input.Rename;

/** Gives the columns that have no values, and are text only for want of a type, the types that a step needs. */
final class BlankColumns {
    private static final List<DataType> TYPES = List.of(DataType.WHOLE, DataType.DATE_AND_TIME);
    private static final int MOST_COLUMNS = 6;

    private BlankColumns() {}

    /** The rows with each choice of other types for the blank columns that the step names, the smallest changes first. */
    static Iterable<Relation> retypings(Step step, Relation rows, Dataset dataset) {
        Set<String> blank = Set.copyOf(dataset.blankColumns());
        List<String> named = rows.schema().names().stream()
                .filter(name -> !blank.isEmpty()
                        && !step.renamed(new Rename(name, name + "?")).equals(step))
                .filter(name ->
                        Lineage.origin(rows, name).filter(blank::contains).isPresent())
                .limit(MOST_COLUMNS)
                .toList();
        List<List<Column>> ways = new ArrayList<>(List.of(List.of()));
        for (String name : named) {
            for (List<Column> way : List.copyOf(ways)) {
                TYPES.forEach(type -> ways.add(Stream.concat(way.stream(), Stream.of(new Column(name, type)))
                        .toList()));
            }
        }
        return () -> ways.stream()
                .skip(1)
                .sorted(Comparator.comparingInt(List::size))
                .map(way -> retyped(rows, new Schema(way)))
                .iterator();
    }

    private static Relation retyped(Relation rows, Schema changed) {
        return new ProjectNode(
                rows,
                rows.schema().columns().stream()
                        .map(column -> changed.find(column.name())
                                .map(typed -> new Output(typed.name(), Literal.missing(typed.dataType())))
                                .orElse(Output.of(column)))
                        .toList());
    }
}
