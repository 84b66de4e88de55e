package wigeon.engine.step;

import java.util.List;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Select;

/** Keeps the first of the rows that agree in these columns, or in all columns if none is listed. */
public record RemoveDuplicates(List<String> columns) implements Step {
    public RemoveDuplicates {
        columns = List.copyOf(columns);
    }

    @Override
    public String title() {
        return "Remove duplicates";
    }

    @Override
    public String sentence() {
        return columns.isEmpty()
                ? "Keep one of the rows that are the same in every column"
                : "Keep the first row" + Phrases.forEach(columns);
    }

    @Override
    public Select compile(Input input) {
        Input rows = input.pinned();
        return rows.firstOfEach(columns.isEmpty() ? rows.schema().columns() : rows.columns(columns), rows.order(), 1);
    }

    @Override
    public Step renamed(Rename rename) {
        return new RemoveDuplicates(rename.apply(columns));
    }

    @Override
    public OrderUse orderUse() {
        return columns.isEmpty() ? OrderUse.PASSES_ON : OrderUse.DEPENDS_ON;
    }
}
