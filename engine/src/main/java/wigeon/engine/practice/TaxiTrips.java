package wigeon.engine.practice;

import java.time.YearMonth;
import java.util.List;
import java.util.function.Function;

/** A city's taxi trips, a file a month. Fares rise, trips fall from 2014, and some rows are as wrong as real ones. */
final class TaxiTrips {
    private static final YearMonth FIRST = YearMonth.of(2009, 1);
    private static final int BYTES_A_ROW = 22;
    /** What a file costs before its first row, and while its columns are too short to compress. */
    private static final int SMALL_FILE_BYTES = 8_000;

    private TaxiTrips() {}

    static List<PracticeFile> inBareFolders(long bytes) {
        return files(bytes, 126, month -> month.toString().replace('-', '/') + "/data.parquet");
    }

    static List<PracticeFile> inNamedFolders(long bytes) {
        return files(
                bytes, 158, month -> "year=" + month.getYear() + "/month=" + month.getMonthValue() + "/part-0.parquet");
    }

    private static List<PracticeFile> files(long bytes, int months, Function<YearMonth, String> place) {
        long rows = Math.max(bytes / 2, bytes - (long) months * SMALL_FILE_BYTES) / BYTES_A_ROW;
        return MonthlyRows.share(rows, FIRST, months, TaxiTrips::demand).stream()
                .map(month -> new PracticeFile(
                        place.apply(month.month()), select(month), "FORMAT parquet", month.rows() * BYTES_A_ROW))
                .toList();
    }

    private static double demand(YearMonth month) {
        double season = 1 + 0.07 * Math.cos((month.getMonthValue() - 4) * Math.PI / 3);
        double decline = Math.pow(0.88, Math.max(0, month.getYear() - 2013));
        return season * decline * (month.isAfter(YearMonth.of(2020, 3)) ? 0.3 : 1);
    }

    private static String select(MonthlyRows month) {
        Dice dice = new Dice("n");
        int year = month.month().getYear();
        return """
                SELECT
                  CASE WHEN vendor < 47 THEN 'CMT' WHEN vendor < 96 OR %s > 2010 THEN 'VTS' ELSE 'DDS' END AS vendor_name,
                  moment AS pickup_datetime,
                  moment + to_seconds(CAST(90 + trip_distance * 170 + %s AS BIGINT)) AS dropoff_datetime,
                  CASE WHEN party < 4 THEN 0 WHEN party < 690 THEN 1 WHEN party < 835 THEN 2 WHEN party < 880 THEN 3
                       WHEN party < 905 THEN 4 WHEN party < 962 THEN 5 WHEN party < 994 THEN 6 WHEN party < 995 THEN 9
                       WHEN party < 996 THEN 208 END::BIGINT AS passenger_count,
                  trip_distance,
                  CASE WHEN by_card THEN 'Credit card' ELSE 'Cash' END AS payment_type,
                  fare_amount, tip_amount, tolls_amount,
                  round(CASE WHEN oddity = 0 THEN 0 WHEN oddity = 1 THEN -fare_amount
                             ELSE fare_amount + tip_amount + tolls_amount + 0.8 END, 2) AS total_amount,
                  CASE WHEN %s > 2010 THEN 1 + CAST(floor(265 * pow(%s, 2)) AS BIGINT) * 131 %% 265 END AS pickup_location_id,
                  CASE WHEN %s > 2010 THEN 1 + %s END AS dropoff_location_id
                FROM (
                  SELECT *, CASE WHEN by_card THEN round(fare_amount * (%s + CASE WHEN party < 690 THEN 12 ELSE 10 END) / 100, 2) ELSE 0 END AS tip_amount
                  FROM (
                    SELECT *, round(2 * (2.5 + trip_distance * %s)) / 2 AS fare_amount,
                      CASE WHEN trip_distance > 9 THEN 5.76 ELSE 0 END::DOUBLE AS tolls_amount
                    FROM (
                      SELECT *, %s AS vendor, %s AS party, %s AS oddity, %s < %s AS by_card,
                        round(0.3 + %s * CASE WHEN %s = 0 THEN 22 ELSE 2.2 END, 2) AS trip_distance
                      FROM (%s))))""".formatted(
                        year,
                        dice.below("traffic", 400),
                        year,
                        dice.fraction("from"),
                        year,
                        dice.below("to", 265),
                        dice.below("tip", 14),
                        2.4 + 0.11 * (year - 2009),
                        dice.below("vendor", 100),
                        dice.below("party", 1000),
                        dice.below("oddity", 900),
                        dice.fraction("card"),
                        0.28 + 0.04 * (year - 2009),
                        dice.skewed("distance"),
                        dice.below("far", 18),
                        month.clock());
    }
}
