package wigeon.engine.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.source.DataFile;
import wigeon.engine.sql.Sql;

class InspectTest {

    @Test
    void rowGroupsAddUpToTheFilesSmallestAndLargestValues(@TempDir Path folder) {
        Path file = folder.resolve("a.parquet");
        Database database = TestEngine.engine().database();
        database.run(
                new Job(),
                "COPY (SELECT range - 5 AS n, CAST(range AS VARCHAR) AS code, CASE WHEN range > 9000 THEN range / 2 END AS late FROM range(10240)) TO "
                        + Sql.pathToWrite(file) + " (ROW_GROUP_SIZE 2048, COMPRESSION zstd)");
        ParquetLayout layout = ParquetLayout.read(database, file, new Job());

        assertThat(layout.rowGroups())
                .extracting(ParquetLayout.RowGroup::rows)
                .containsExactly(2048L, 2048L, 2048L, 2048L, 2048L);
        assertThat(layout.whole().columns())
                .extracting(ColumnChunk::column, ColumnChunk::minimum, ColumnChunk::maximum, ColumnChunk::compression)
                .containsExactly(
                        tuple("n", "-5", "10234", "zstd"),
                        tuple("code", "0", "9999", "zstd"),
                        tuple("late", "4500.5", "5119.5", "zstd"));
        assertThat(layout.whole().bytes()).isBetween(1L, file.toFile().length());
    }

    @Test
    void foldersTotalTheirFilesAndSortNumbersByValue() {
        FileNode root = FileNode.of(List.of(
                new DataFile(Path.of("/d/month=10/a.parquet"), Path.of("/d/month=10/a.parquet"), 5, OptionalLong.of(1)),
                new DataFile(Path.of("/d/month=2/a.parquet"), Path.of("/d/month=2/a.parquet"), 7, OptionalLong.of(2)),
                new DataFile(
                        Path.of("/d/month=2/b.parquet"), Path.of("/d/month=2/b.parquet"), 1, OptionalLong.empty())));
        assertThat(root.name()).isEqualTo("d");
        assertThat(root.children())
                .extracting(FileNode::name, FileNode::bytes, FileNode::rows, FileNode::files)
                .containsExactly(
                        tuple("month=2", 8L, OptionalLong.empty(), 2), tuple("month=10", 5L, OptionalLong.of(1), 1));
    }
}
