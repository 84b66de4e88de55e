package wigeon.engine.pipeline;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import wigeon.engine.pipeline.flow.Input;
import wigeon.engine.pipeline.flow.Order;
import wigeon.engine.pipeline.flow.Rename;
import wigeon.engine.pipeline.flow.Select;
import wigeon.engine.pipeline.flow.Unfinished;

/** Sorts the rows. Ties stay in the order they had, and missing values come last. */
public record Sort(List<By> by) implements Step {
    /** One column to sort by. */
    public record By(String column, boolean descending) {
        public By {
            Objects.requireNonNull(column, "column");
        }

        Order.Key key(Input input) {
            return new Order.Key(input.column(column), descending);
        }

        String sentence() {
            return (column.isEmpty() ? "…" : column) + (descending ? ", largest first" : ", smallest first");
        }

        By renamed(Rename rename) {
            return new By(rename.apply(column), descending);
        }
    }

    public Sort {
        by = List.copyOf(by);
    }

    public static Sort by(String column, boolean descending) {
        return new Sort(List.of(new By(column, descending)));
    }

    @Override
    public String title() {
        return "Sort";
    }

    @Override
    public String sentence() {
        return by.stream().map(By::sentence).collect(Collectors.joining("; then "));
    }

    @Override
    public Select compile(Input input) {
        Unfinished.unless(!by.isEmpty(), "Choose a column.");
        return input.all()
                .ordered(input.order()
                        .under(by.stream().map(each -> each.key(input)).toList()));
    }

    @Override
    public Step renamed(Rename rename) {
        return new Sort(by.stream().map(each -> each.renamed(rename)).toList());
    }
}
