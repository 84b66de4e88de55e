package wigeon.engine.step.condition;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/** Passes the rows in which any column, as text, holds a piece of text, ignoring capitals. */
public record AnyColumn(String anyColumnContains) implements Condition {

    public AnyColumn {
        Objects.requireNonNull(anyColumnContains, "anyColumnContains");
    }

    /** Whether one column's value holds the text. Whole numbers and times are not even read for letters. */
    public Expression test(Column column) {
        boolean digits = column.dataType().fitsWhole() || column.type() == ColumnType.TIME;
        return digits && !anyColumnContains.matches("[\\d:.-]+")
                ? Literal.NO
                : Comparisons.ignoringCase(Operation.CONTAINS, new Reference(column), Literal.of(anyColumnContains));
    }

    @Override
    public Expression test(Input input) {
        Unfinished.unless(!anyColumnContains.isEmpty(), "Enter the text to look for.");
        List<Expression> tests = input.schema().columns().stream()
                .map(this::test)
                .filter(test -> !test.equals(Literal.NO))
                .toList();
        return tests.isEmpty() ? Literal.NO : Comparisons.any(tests);
    }

    @Override
    public String sentence() {
        return "any column contains " + (anyColumnContains.isEmpty() ? "…" : Words.quoted(anyColumnContains));
    }

    @Override
    public Stream<String> columns() {
        return Stream.empty();
    }

    @Override
    public Condition renamed(Rename rename) {
        return this;
    }
}
