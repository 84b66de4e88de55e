package wigeon.engine.duckdb;

import java.sql.SQLException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.duckdb.DuckDBPreparedStatement;
import wigeon.engine.job.Job;

/** Runs beside one statement, passing its progress to the job and the job's cancellation to it. */
final class QueryWatch implements Runnable, AutoCloseable {
    private static final long INTERVAL_MILLIS = 40;

    private final DuckDBPreparedStatement statement;
    private final Job job;
    private final CountDownLatch finished = new CountDownLatch(1);

    QueryWatch(DuckDBPreparedStatement statement, Job job) {
        this.statement = statement;
        this.job = job;
    }

    @Override
    public void run() {
        try {
            while (!finished.await(INTERVAL_MILLIS, TimeUnit.MILLISECONDS)) {
                look();
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private void look() {
        try {
            if (job.isCancelled()) {
                // Repeated, because a cancel that arrives before execution starts is lost.
                statement.cancel();
                return;
            }
            double percent = statement.getQueryProgress().getPercentage();
            if (percent > 0 && finished.getCount() > 0) {
                job.report(percent / 100);
            }
        } catch (SQLException statementClosed) {
            finished.countDown();
        }
    }

    @Override
    public void close() {
        finished.countDown();
    }
}
