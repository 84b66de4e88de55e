package wigeon.engine.convert.forecast;

import java.util.LinkedHashMap;
import java.util.Map;
import wigeon.engine.convert.FileLimits;
import wigeon.engine.convert.Split;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.sql.Sql;

/**
 * The exact folders of a split, from a pass over only the columns that it goes by.
 *
 * @param rowsByKey in the order of the values; empty if there are more folders than may be written
 */
record FolderCounts(long folders, Map<String, Long> rowsByKey) {
    static FolderCounts of(Database database, Split split, long rows, Job job) {
        if (split.partitions().isEmpty()) {
            return new FolderCounts(1, Map.of("", rows));
        }
        String names = Sql.names(split.partitionNames());
        String count = Sql.name(split.rows().schema().unusedName("wigeon_rows"));
        try (Session session = database.session(job)) {
            session.execute("CREATE TEMP TABLE folders AS SELECT " + names + ", count(*) AS " + count + " FROM (\n"
                    + split.rows().unorderedSql() + "\n) GROUP BY " + names);
            long folders = session.count("FROM folders");
            Map<String, Long> rowsByKey = new LinkedHashMap<>();
            if (folders <= FileLimits.MOST_FILES) {
                session.stream(
                        "SELECT " + split.folderKey() + ", " + count + " FROM folders ORDER BY " + names,
                        row -> rowsByKey.put(row.text(0), row.whole(1)));
            }
            return new FolderCounts(folders, rowsByKey);
        }
    }

    /** The length of the folder that the middle row lands in, with the folders lined up by length. */
    long typicalRows(long rows) {
        long passed = 0;
        for (long length : rowsByKey.values().stream().sorted().toList()) {
            passed += length;
            if (2 * passed >= rows) {
                return length;
            }
        }
        return rows / Math.max(1, folders);
    }
}
