package wigeon.engine.step.nested;

import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.UnnestNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.NestedTypes;
import wigeon.engine.step.input.Input;
import wigeon.engine.words.Words;

/** Replaces a column by what is inside it. */
public final class Nesting {
    private Nesting() {}

    /** The rows with other columns in the place of one. */
    public static Relation replaced(Relation rows, Column column, List<Output> parts) {
        return new ProjectNode(
                rows,
                rows.schema().columns().stream()
                        .flatMap(each -> each.equals(column) ? parts.stream() : Stream.of(Output.of(each)))
                        .toList());
    }

    /** One level of lists becomes rows, and then one level of records becomes columns. */
    public static Relation expanded(Column column, Input input) {
        if (column.type() == ColumnType.TEXT) {
            return JsonColumn.expanded(column, input);
        }
        if (NestedTypes.item(column.dataType()).isPresent()) {
            UnnestNode items = new UnnestNode(input.rows(), column, UnnestNode.Items.LIST);
            return withFields(items, items.item(), fields(items.item()));
        }
        if (fields(column).isEmpty()) {
            throw nothingInside(column);
        }
        return withFields(input.rows(), column, fields(column));
    }

    /** A field is called like the columns that a JSON file's own records give: user.name. */
    static Relation withFields(Relation rows, Column column, List<Output> fields) {
        Names names = new Names(rows.schema().names());
        List<Output> named = fields.stream()
                .map(field -> new Output(names.claim(column.name() + "." + field.name()), field.value()))
                .toList();
        return named.isEmpty() ? rows : replaced(rows, column, named);
    }

    static Problem nothingInside(Column column) {
        return new Problem(
                Words.quoted(column.name())
                        + " holds no lists or records. For text with a separator in it, use “Split into rows” or “Split into columns”.");
    }

    private static List<Output> fields(Column record) {
        return NestedTypes.fields(record.dataType()).stream()
                .map(field ->
                        new Output(field.name(), Operation.FIELD.of(new Reference(record), Literal.of(field.name()))))
                .toList();
    }
}
