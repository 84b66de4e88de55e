package wigeon.engine.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Dataset;
import wigeon.engine.sql.Term;
import wigeon.engine.step.Step;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Lookups;
import wigeon.engine.step.input.Output;
import wigeon.engine.step.input.Rename;

/** Gives the columns that have no values, and are text only for want of a type, the types that a step needs. */
final class BlankColumns {
    private static final List<ColumnType> TYPES = List.of(ColumnType.WHOLE_NUMBER, ColumnType.DATE_AND_TIME);
    private static final int MOST_COLUMNS = 6;

    private BlankColumns() {}

    /** Each way to give other types to the blank columns that the step names, the smallest changes first. */
    static List<List<Column>> retypings(Step step, Chain before, Dataset dataset) {
        Set<String> blank = Set.copyOf(dataset.blankColumns());
        List<String> named = before.schema().names().stream()
                .filter(name -> blank.contains(before.origins().getOrDefault(name, "")))
                .filter(name -> !step.renamed(new Rename(name, name + "?")).equals(step))
                .limit(MOST_COLUMNS)
                .toList();
        List<List<Column>> ways = new ArrayList<>(List.of(List.of()));
        for (String name : named) {
            for (List<Column> way : List.copyOf(ways)) {
                TYPES.forEach(type ->
                        ways.add(Stream.concat(way.stream(), Stream.of(new Column(name, type.usualSqlType())))
                                .toList()));
            }
        }
        return ways.stream().skip(1).sorted(Comparator.comparingInt(List::size)).toList();
    }

    static Chain retyped(Chain chain, List<Column> columns, int stepNumber, Lookups lookups) {
        Input input = chain.input(List.of(), lookups);
        Schema changed = new Schema(columns);
        List<Output> outputs = input.outputs().stream()
                .map(output -> changed.find(output.name())
                        .map(column -> Output.computed(column.name(), Term.MISSING.cast(column.sqlType())))
                        .orElse(output))
                .toList();
        return chain.then(
                "types_" + stepNumber,
                "Columns with no values take the types that step " + stepNumber + " needs",
                input.select(outputs));
    }
}
