package wigeon.engine.step;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/**
 * Changes how some columns are shown, and none of their values.
 *
 * @param format null for the usual way
 */
public record FormatColumns(List<String> columns, @Nullable ColumnFormat format) implements Step {
    public FormatColumns {
        columns = List.copyOf(columns);
    }

    @Override
    public String title() {
        return "Format";
    }

    @Override
    public String sentence() {
        return "Show " + Phrases.few(columns) + (format == null ? " without a format" : " like " + format.example());
    }

    @Override
    public Relation apply(Input input) {
        Unfinished.unless(!columns.isEmpty(), "Choose a column.");
        List<Column> chosen = input.columns(columns);
        for (Column column : chosen) {
            if (format != null && !format.fits(column.type())) {
                input.note("The format does not suit " + Words.quoted(column.name()) + ", whose type is "
                        + column.type().label() + ".");
            }
        }
        return input.select(input.schema().columns().stream()
                .map(column -> chosen.contains(column) && (format == null || format.fits(column.type()))
                        ? new Output(column.name(), new Reference(column), format)
                        : Output.of(column))
                .toList());
    }

    @Override
    public Step renamed(Rename rename) {
        return new FormatColumns(rename.apply(columns), format);
    }
}
