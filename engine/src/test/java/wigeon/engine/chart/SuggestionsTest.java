package wigeon.engine.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wigeon.engine.chart.query.Charts;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;

class SuggestionsTest {
    private static final Map<String, String> TYPES = Map.of("t", "VARCHAR", "w", "BIGINT", "n", "DOUBLE", "d", "DATE");

    @Test
    void eachKindOfSummaryOpensOnItsUsualChart() {
        assertThat(best("dest:t mean_dep_time:n"))
                .isEqualTo(ChartSpec.of(ChartKind.BAR, "dest", "mean_dep_time").with(ChartOption.HORIZONTAL, true));
        assertThat(best("month:w origin:t mean_delay:n"))
                .isEqualTo(ChartSpec.of(ChartKind.LINE, "month", "mean_delay").with(Role.COLOUR, "origin"));
        assertThat(best("CheckoutYear:w total_Checkouts:w"))
                .isEqualTo(ChartSpec.of(ChartKind.BAR, "CheckoutYear", "total_Checkouts")
                        .with(Combine.SUM));
        assertThat(best("origin:t month:w day:w mean_delay:n"))
                .isEqualTo(ChartSpec.of(ChartKind.BOX, "month", "mean_delay")
                        .with(Role.PANELS, "origin")
                        .with(ChartOption.POINTS, true));
        assertThat(best("year:w month:w price:n"))
                .isEqualTo(ChartSpec.of(ChartKind.LINE, "month", "price").with(Role.COLOUR, "year"));
        assertThat(best("taken:d price:n")).isEqualTo(ChartSpec.of(ChartKind.LINE, "taken", "price"));
        assertThat(best("passenger_count:w rows:w mean_tip:n"))
                .isEqualTo(ChartSpec.of(ChartKind.BAR, "passenger_count", "mean_tip"));
    }

    @Test
    void aRankingIsChartedByWhatItRanks() {
        assertThat(best("airline:t flights:w mean_delay:n", "\"mean_delay\" DESC")
                        .y())
                .isEqualTo("mean_delay");
        assertThat(best("seats:w rows:w mean_tip:n", "\"rows\" DESC"))
                .isEqualTo(ChartSpec.of(ChartKind.BAR, "seats", "rows").with(Combine.SUM));
    }

    @Test
    void singleSalesAreAddedUpByMonth() {
        assertThat(best("shop:t date:d product:t amount:n"))
                .isEqualTo(ChartSpec.of(ChartKind.BAR, "date", "amount")
                        .with(Combine.SUM)
                        .withPeriod(TimeStep.MONTH));
    }

    @Test
    void idsAreNotMeasures() {
        assertThat(best("id:w height:n weight:n")).isEqualTo(ChartSpec.of(ChartKind.SCATTER, "height", "weight"));
        assertThat(best("customerId:w spent:n")).isEqualTo(ChartSpec.of(ChartKind.HISTOGRAM, "spent", null));
    }

    @Test
    void rawRecordsAreCounted() {
        assertThat(best("a:t b:t CheckoutYear:w c:w d:t e:t f:n"))
                .isEqualTo(ChartSpec.of(ChartKind.BAR, "CheckoutYear", null));
        assertThat(best("a:t b:t taken:d c:w d:t e:t f:n")).isEqualTo(ChartSpec.of(ChartKind.HISTOGRAM, "taken", null));
    }

    @Test
    void everyKindIsReachedFromEveryOtherWithColumnsThatFit() {
        Schema schema = schema("origin:t month:w delay:n");
        Suggestions suggestions = new Suggestions(TestCharts.sorted("", schema));
        Set<ChartKind> kinds = EnumSet.complementOf(EnumSet.of(ChartKind.MAP, ChartKind.DONUT));
        for (ChartKind first : kinds) {
            for (ChartKind second : kinds) {
                ChartSpec chart = suggestions.asKind(suggestions.asKind(suggestions.best(), first), second);
                assertThat(Charts.misfit(chart, schema)).isEmpty();
                assertThat(chart.column(second == ChartKind.HISTOGRAM ? Role.X : second.measure()))
                        .as(first + " to " + second)
                        .contains("delay");
                assertThat(suggestions.asKind(chart, ChartKind.LINE))
                        .as(first + " to " + second)
                        .isEqualTo(suggestions.best());
            }
        }
    }

    private static ChartSpec best(String columns, String... order) {
        return new Suggestions(TestCharts.sorted("", schema(columns), order)).best();
    }

    private static Schema schema(String columns) {
        return new Schema(Stream.of(columns.split(" "))
                .map(column -> new Column(column.split(":")[0], TYPES.get(column.split(":")[1])))
                .toList());
    }
}
