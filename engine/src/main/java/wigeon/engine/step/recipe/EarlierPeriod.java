package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Window;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.GroupKey;
import wigeon.engine.step.measure.Periods;
import wigeon.engine.words.Words;

/**
 * A row's value beside that of the same period some time before, by the calendar. It is missing where that period has
 * no row, and the work stops where it has several.
 */
public record EarlierPeriod(
        Figure figure, String column, Periods periods, long count, GroupKey.Unit back, List<String> groups)
        implements Recipe {
    /** What is worked out. */
    public enum Figure {
        VALUE("value", ""),
        CHANGE("change", "change_in_"),
        /** Of the size of the earlier value, so that a smaller loss is a rise. */
        PERCENT_CHANGE("percent change", "percent_change_in_");

        private final String label;
        private final String prefix;

        Figure(String label, String prefix) {
            this.label = label;
            this.prefix = prefix;
        }

        public String label() {
            return label;
        }

        public boolean fits(ColumnType type) {
            return type.isNumber() || this == VALUE;
        }
    }

    public EarlierPeriod {
        Objects.requireNonNull(figure, "figure");
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(periods, "periods");
        Objects.requireNonNull(back, "back");
        groups = List.copyOf(groups);
    }

    @Override
    public String title() {
        return "Same period before";
    }

    @Override
    public Expression value(Input input) {
        Expression value = input.value(column, figure::fits, "numbers");
        Window.Range range = periods.before(count, back, input);
        List<Column> keys = input.columns(groups);
        String unit = periods.unit().label();
        Expression earlier = Case.of(
                List.of(
                        Operation.IS_MISSING.of(input.value(periods.column())),
                        Operation.MORE.of(AggregateFunction.ROWS.of().over(keys, range), Literal.of(1))),
                List.of(
                        Literal.MISSING,
                        Operation.FAIL.of(Literal.of("“Same period before” needs one row for each " + unit
                                + ", and found several. Choose the groups that tell them apart, or first summarise by "
                                + unit + ".")),
                        AggregateFunction.MINIMUM.of(value).over(keys, range)));
        return switch (figure) {
            case VALUE -> earlier;
            case CHANGE -> Operation.SUBTRACT.of(value, earlier);
            case PERCENT_CHANGE ->
                Operation.DIVIDE.of(
                        Operation.MULTIPLY.of(Literal.of(100), Operation.SUBTRACT.of(value, earlier)),
                        Operation.ABSOLUTE.of(earlier));
        };
    }

    @Override
    public Optional<ColumnFormat> format(Input input) {
        return figure == Figure.PERCENT_CHANGE
                ? Optional.of(ColumnFormat.PERCENT_SIGN.withDecimals(1))
                : Optional.ofNullable(input.column(column).format());
    }

    @Override
    public String sentence() {
        String when =
                (back == periods.unit() ? "" : "the same " + periods.unit().label() + " ")
                        + Words.count(count, back.label()) + " before";
        return (figure == Figure.VALUE
                        ? Phrases.column(column) + (back == periods.unit() ? " " : " in ")
                        : figure.label + " in " + Phrases.column(column) + " since ")
                + when
                + (groups.isEmpty() ? "" : "," + Phrases.forEach(groups));
    }

    @Override
    public String suggestedName() {
        String name = figure.prefix + (column.isEmpty() ? "value" : column);
        return figure != Figure.VALUE
                ? name
                : name + "_" + (count > 1 ? count + "_" + back.label() + "s" : back.label()) + "_before";
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new EarlierPeriod(
                figure, rename.apply(column), periods.renamed(rename), count, back, rename.apply(groups));
    }
}
