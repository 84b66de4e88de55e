package wigeon.engine.result;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.concurrent.TimeUnit;
import wigeon.engine.plan.Plan;
import wigeon.engine.source.DataFile;
import wigeon.engine.source.Dataset;
import wigeon.engine.sql.Query;

/**
 * Says exactly which rows are meant: a query, and the state of the files that it reads.
 *
 * @param versions one for each dataset of the plan, the main one first
 */
record RowsKey(Query query, List<String> versions) {

    static RowsKey of(Plan plan, int steps) {
        return new RowsKey(plan.after(steps), versions(plan));
    }

    static List<String> versions(Plan plan) {
        return plan.datasets().stream().map(RowsKey::version).toList();
    }

    /** Whether both mean the same rows in the same order. */
    boolean answers(RowsKey wanted) {
        return startsWith(wanted.versions, versions)
                && query.ctes().equals(wanted.query.ctes())
                && query.order().equals(wanted.query.order());
    }

    /** Whether {@code later} begins with the same SELECTs. */
    boolean leadsTo(Query later) {
        return startsWith(later.ctes(), query.ctes());
    }

    private static <T> boolean startsWith(List<T> list, List<T> start) {
        return start.size() <= list.size() && list.subList(0, start.size()).equals(start);
    }

    /** The fingerprint tells how the files were on opening; their sizes and times tell whether they still are. */
    private static String version(Dataset dataset) {
        long stamp = 0;
        for (DataFile file : dataset.files()) {
            stamp = stamp * 1_000_003 + stamp(file.path());
        }
        return stamp + " " + dataset.fingerprint();
    }

    private static long stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS) * 31 + attributes.size();
        } catch (IOException gone) {
            // The query that follows explains it.
            return -1;
        }
    }
}
