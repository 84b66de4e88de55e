package wigeon.engine.practice;

import java.time.YearMonth;
import java.util.List;

/** App-hailed rides in 2020, a CSV file a month. They collapse in April and slowly come back. */
final class Rides {
    private static final int BYTES_A_ROW = 62;
    private static final List<Integer> DEMAND = List.of(205, 217, 134, 43, 61, 76, 100, 111, 121, 133, 116, 116);

    private Rides() {}

    static List<PracticeFile> files(long bytes) {
        return MonthlyRows.share(
                        bytes / BYTES_A_ROW, YearMonth.of(2020, 1), 12, month -> DEMAND.get(month.getMonthValue() - 1))
                .stream()
                .map(month -> new PracticeFile(
                        month.month().toString().replace('-', '/') + "/rides-" + month.month() + ".csv",
                        select(month),
                        "FORMAT csv",
                        month.rows() * BYTES_A_ROW))
                .toList();
    }

    private static String select(MonthlyRows month) {
        Dice dice = new Dice("n");
        // Shared rides end in March, so SR_Flag is empty in the later files.
        return """
                SELECT
                  CASE WHEN firm < 72 THEN 'HV0003' WHEN firm < 98 THEN 'HV0005' ELSE 'HV0004' END AS hvfhs_license_num,
                  'B0' || CASE WHEN firm < 72 THEN 2860 + %s WHEN firm < 98 THEN 2510 ELSE 2800 END AS dispatching_base_num,
                  moment AS pickup_datetime,
                  moment + to_seconds(CAST(180 + 900 * %s AS BIGINT)) AS dropoff_datetime,
                  1 + %s AS PULocationID,
                  1 + %s AS DOLocationID,
                  CASE WHEN moment < DATE '2020-03-17' AND %s = 0 THEN 1 END AS SR_Flag
                FROM (SELECT *, %s AS firm FROM (%s))""".formatted(
                        dice.below("base", 28),
                        dice.skewed("length"),
                        dice.below("from", 265),
                        dice.below("to", 265),
                        dice.below("shared", 7),
                        dice.below("firm", 100),
                        month.clock());
    }
}
