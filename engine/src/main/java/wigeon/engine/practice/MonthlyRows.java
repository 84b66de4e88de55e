package wigeon.engine.practice;

import java.time.YearMonth;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** One month of a dataset and the number of rows that fall in it. */
record MonthlyRows(YearMonth month, long rows) {

    /** Shares rows among consecutive months by their weights. */
    static List<MonthlyRows> share(long rows, YearMonth first, int months, ToDoubleFunction<YearMonth> weight) {
        List<YearMonth> all = Stream.iterate(first, month -> month.plusMonths(1))
                .limit(months)
                .toList();
        double total = all.stream().mapToDouble(weight).sum();
        return all.stream()
                .map(month ->
                        new MonthlyRows(month, Math.max(1, Math.round(rows * weight.applyAsDouble(month) / total))))
                .toList();
    }

    /** A SELECT of the rows: {@code n} is unique across months, and {@code moment} runs through this one, faster at night. */
    String clock() {
        return """
                SELECT n, TIMESTAMP '%s 00:00:00'
                  + to_seconds(CAST(floor(86400 * (days - 0.09 * (cos(2 * pi() * days + 0.5) - cos(0.5)))) AS BIGINT)) AS moment
                FROM (SELECT range + %s AS n, (range + 0.5::DOUBLE) * %s / %s AS days FROM range(%s))""".formatted(
                        month.atDay(1),
                        (month.getYear() * 12L + month.getMonthValue()) << 32,
                        month.lengthOfMonth(),
                        rows,
                        rows);
    }
}
