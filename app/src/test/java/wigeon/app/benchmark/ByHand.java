package wigeon.app.benchmark;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import wigeon.engine.sql.Sql;

/** What an expert would write: typed reads with nothing guessed or checked, on a plain DuckDB through the same driver. */
final class ByHand implements AutoCloseable {
    private static final String CHECKOUT_COLUMNS = """
            {'UsageClass': 'VARCHAR', 'CheckoutType': 'VARCHAR', 'MaterialType': 'VARCHAR', 'CheckoutYear': 'BIGINT',
             'CheckoutMonth': 'BIGINT', 'Checkouts': 'BIGINT', 'Title': 'VARCHAR', 'ISBN': 'VARCHAR', 'Creator': 'VARCHAR',
             'Subjects': 'VARCHAR', 'Publisher': 'VARCHAR', 'PublicationYear': 'VARCHAR'}""";
    private static final String TAXI_COLUMNS = """
            {'vendor_name': 'VARCHAR', 'pickup_datetime': 'TIMESTAMP', 'dropoff_datetime': 'TIMESTAMP', 'passenger_count': 'BIGINT',
             'trip_distance': 'DOUBLE', 'payment_type': 'VARCHAR', 'fare_amount': 'DOUBLE', 'tip_amount': 'DOUBLE',
             'tolls_amount': 'DOUBLE', 'total_amount': 'DOUBLE', 'pickup_location_id': 'BIGINT', 'dropoff_location_id': 'BIGINT',
             'month': 'BIGINT'}""";
    private static final String RIDE_COLUMNS = """
            {'hvfhs_license_num': 'VARCHAR', 'dispatching_base_num': 'VARCHAR', 'pickup_datetime': 'TIMESTAMP',
             'dropoff_datetime': 'TIMESTAMP', 'PULocationID': 'BIGINT', 'DOLocationID': 'BIGINT', 'SR_Flag': 'BIGINT'}""";

    private final Connection connection = DriverManager.getConnection("jdbc:duckdb:");

    ByHand() throws SQLException {}

    static String checkouts(Path file) {
        return csv(file.toString(), CHECKOUT_COLUMNS);
    }

    static String taxi(Path folder) {
        return csv(folder + "/*/*.csv", TAXI_COLUMNS);
    }

    static String rides(Path folder) {
        return csv(folder + "/*/*/*.csv", RIDE_COLUMNS);
    }

    private static String csv(String pattern, String columns) {
        return "read_csv(" + Sql.text(pattern)
                + ", auto_detect = false, header = true, quote = '\"', escape = '\"', hive_partitioning = true, columns = "
                + columns + ")";
    }

    static String parquet(String pattern) {
        return "read_parquet(" + Sql.text(pattern) + ")";
    }

    /** Returns the number of rows that came back. */
    int run(String sql) throws SQLException {
        int rows = 0;
        try (Statement statement = connection.createStatement()) {
            if (statement.execute(sql)) {
                for (ResultSet result = statement.getResultSet(); result.next(); ) {
                    rows++;
                }
            }
        }
        return rows;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
