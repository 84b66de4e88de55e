package wigeon.engine.relation;

import java.util.Map;
import wigeon.engine.expression.Operation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.NestedTypes;
import wigeon.engine.schema.Schema;

/**
 * Each row once for each item in one of its columns, in the items' order, with the item in that column's place. A row
 * that has no items stays, once, with a missing value.
 *
 * @param separator for {@link Items#PARTS}; otherwise empty
 */
public record UnnestNode(Relation input, Column column, Items items, String separator) implements UnaryNode {

    /** What the items are. All but the first are text, from a column of plain text. */
    public enum Items {
        /** Those of a list, or a map's entries as records: see {@link NestedTypes#item}. */
        LIST,
        /** The text between separators, without white space at its ends. Empty parts are left out. */
        PARTS,
        /** Those of a JSON list, each as {@link Operation#JSON_FIELD} gives a value. Other text is its own one item. */
        JSON_LIST,
        /** The names of the fields of a JSON record. Only planning asks for them. */
        JSON_NAMES
    }

    public UnnestNode(Relation input, Column column, Items items) {
        this(input, column, items, "");
    }

    /** The column as it comes out. */
    public Column item() {
        return new Column(
                column.name(),
                items == Items.LIST ? NestedTypes.item(column.dataType()).orElseThrow() : DataType.TEXT);
    }

    @Override
    public Schema schema() {
        return new Schema(input.schema().columns().stream()
                .map(each -> each.equals(column) ? item() : each)
                .toList());
    }

    @Override
    public RowBounds bounds() {
        return new RowBounds(input.bounds().fewest(), Long.MAX_VALUE);
    }

    @Override
    public boolean streams() {
        return input.streams();
    }

    @Override
    public Map<String, String> copies() {
        return Output.copies(Output.all(input.schema()).stream()
                .filter(output -> !output.name().equals(column.name()))
                .toList());
    }

    @Override
    public Relation withInput(Relation other) {
        return new UnnestNode(other, column, items, separator);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.unnest(this);
    }
}
