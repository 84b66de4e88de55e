package wigeon.engine.step;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.UnnestNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Names;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.step.nested.Nesting;
import wigeon.engine.words.Words;

/** Puts the parts between separators in a column's place, without white space at their ends. */
public record SplitColumn(String column, String separator, Into into) implements Step {
    private static final int MOST_COLUMNS = 500;

    /** Where the parts go. */
    public enum Into {
        /** As many as the longest value needs. An empty part is missing. */
        COLUMNS,
        /** Empty parts are left out, but every row stays at least once. */
        ROWS
    }

    public SplitColumn {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(separator, "separator");
        Objects.requireNonNull(into, "into");
    }

    /** Splits at the separator that the most examples hold. Spaces and the like count only where there is no other. */
    public static SplitColumn guessed(String column, List<String> examples, Into into) {
        ToLongFunction<String> holding = mark ->
                examples.stream().filter(text -> text.strip().contains(mark)).count();
        String separator = Stream.of(";", "|", "\t", "\n", ",")
                .max(Comparator.comparingLong(holding))
                .filter(mark -> holding.applyAsLong(mark) > 0)
                .or(() -> Stream.of("/", " ", "-", "_", ":")
                        .filter(mark -> holding.applyAsLong(mark) > 0)
                        .max(Comparator.comparingLong(holding)))
                .orElse(",");
        return new SplitColumn(column, separator, into);
    }

    @Override
    public String title() {
        return into == Into.ROWS ? "Split into rows" : "Split into columns";
    }

    @Override
    public String sentence() {
        return Phrases.column(column) + ", at each " + Words.quoted(separator);
    }

    @Override
    public Relation apply(Input input) {
        Column source = input.column(column);
        Unfinished.unless(!separator.isEmpty(), "Enter the separator to split at.");
        Output text = new Output(source.name(), new Reference(source).asText());
        if (into == Into.ROWS) {
            Relation rows = text.isUntouched() ? input.rows() : Nesting.replaced(input.rows(), source, List.of(text));
            return new UnnestNode(rows, text.column(), UnnestNode.Items.PARTS, separator);
        }
        Names names = new Names(input.schema().names());
        return Nesting.replaced(
                input.rows(),
                source,
                IntStream.rangeClosed(1, mostParts(text.value(), input))
                        .mapToObj(part -> new Output(names.claim(source.name() + "_" + part), part(text.value(), part)))
                        .toList());
    }

    private Expression part(Expression text, int number) {
        Expression part = Operation.SPLIT_PART.of(text, Literal.of(separator), Literal.of(number));
        return Operation.EXTRACT_MATCH.of(part, Literal.of("(?s)[^\\s\\p{Z}](?:.*[^\\s\\p{Z}])?"), Literal.of(0));
    }

    private int mostParts(Expression text, Input input) {
        Expression removed = Operation.SUBTRACT.of(
                Operation.LENGTH.of(text),
                Operation.LENGTH.of(Operation.REPLACE.of(text, Literal.of(separator), Literal.of(""))));
        Output most =
                new Output("most", Operation.FIRST_FILLED.of(AggregateFunction.MAXIMUM.of(removed), Literal.of(0)));
        long length = input.lookups()
                .rows(new AggregateNode(input.rows(), List.of(), List.of(most)))
                .get(0)
                .whole(0);
        long parts = 1 + length / separator.codePointCount(0, separator.length());
        if (parts > MOST_COLUMNS) {
            throw new Problem("A value of " + Words.quoted(column) + " has " + Words.count(parts, "part")
                    + ", and a split makes at most " + MOST_COLUMNS + " columns. Split it into rows instead.");
        }
        return (int) parts;
    }

    @Override
    public Step renamed(Rename rename) {
        return new SplitColumn(rename.apply(column), separator, into);
    }
}
