package wigeon.engine.step.input;

import java.util.Objects;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;

/** A column to sort by, as the user chose it. */
public record SortKey(String column, boolean descending) {
    public SortKey {
        Objects.requireNonNull(column, "column");
    }

    public OrderKey in(Input input) {
        return new OrderKey(input.column(column), descending);
    }

    public String sentence() {
        return sentence(Schema.of());
    }

    public String sentence(Schema input) {
        return Phrases.column(column) + ", " + direction(input);
    }

    /** "largest first" and the like, in the words that suit the column's type. */
    public String direction(Schema input) {
        return switch (input.find(column).map(Column::type).orElse(ColumnType.OTHER)) {
            case WHOLE_NUMBER, DECIMAL_NUMBER, OTHER -> descending ? "largest first" : "smallest first";
            case TEXT -> descending ? "Z to A" : "A to Z";
            case YES_NO -> descending ? "yes first" : "no first";
            case DATE, TIME, DATE_AND_TIME -> descending ? "latest first" : "earliest first";
        };
    }

    public SortKey renamed(Rename rename) {
        return new SortKey(rename.apply(column), descending);
    }
}
