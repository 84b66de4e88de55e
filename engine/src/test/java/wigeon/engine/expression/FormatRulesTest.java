package wigeon.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.DataType;

class FormatRulesTest {
    private static final ColumnFormat POUNDS = ColumnFormat.Numeric.currency("£");
    private static final Expression PRICE = column("DOUBLE", POUNDS);
    private static final Expression EUROS = column("DOUBLE", ColumnFormat.Numeric.currency("€"));
    private static final Expression RATE = column("DOUBLE", ColumnFormat.Numeric.percent(0));
    private static final Expression UNITS = new Reference(new Column("units", "BIGINT"));
    private static final Expression DAY = new Reference(new Column("day", "DATE"));

    private static Expression column(String type, ColumnFormat format) {
        return new Reference(new Column("x", type).formatted(format));
    }

    @Test
    void whatIsStillMoneyKeepsItsCurrency() {
        assertThat(List.of(
                        AggregateFunction.SUM.of(PRICE),
                        AggregateFunction.AVERAGE.of(PRICE).over(List.of()),
                        Operation.SUBTRACT.of(PRICE, UNITS),
                        Operation.MULTIPLY.of(UNITS, PRICE),
                        Operation.MULTIPLY.of(PRICE, RATE),
                        Operation.DIVIDE.of(PRICE, UNITS),
                        Operation.FIRST_FILLED.of(PRICE, Literal.of(0))))
                .allSatisfy(value -> assertThat(FormatRules.of(value)).contains(POUNDS));
    }

    @Test
    void countsRatiosAndMixedCurrenciesHaveNoFormat() {
        assertThat(List.of(
                        AggregateFunction.COUNT.of(PRICE),
                        Operation.DIVIDE.of(PRICE, PRICE),
                        Operation.DIVIDE.of(UNITS, PRICE),
                        Operation.MULTIPLY.of(RATE, UNITS),
                        Operation.ADD.of(PRICE, EUROS),
                        PRICE.asText()))
                .allSatisfy(value -> assertThat(FormatRules.of(value)).isEmpty());
    }

    @Test
    void theStartOfAMonthIsShownAsThatMonthUntilItMayBeAnotherDay() {
        Expression month = Operation.START_OF.of(DAY, Literal.of("month")).as(DataType.DATE);
        assertThat(FormatRules.of(month)).contains(ColumnFormat.MONTH);
        assertThat(FormatRules.of(Operation.ADD_DAYS.of(month, Literal.of(14)))).isEmpty();
        assertThat(FormatRules.of(Operation.FIRST_FILLED.of(month, DAY))).isEmpty();
    }
}
