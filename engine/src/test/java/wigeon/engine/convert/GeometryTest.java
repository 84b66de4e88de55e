package wigeon.engine.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.format.metadata.CoordinateSystems;
import wigeon.engine.job.Job;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Sql;

class GeometryTest {
    private static final String SHAPE =
            "POLYGON ((530000.125 180000, 530100 180000, 530100 180100, 530000.125 180000))";
    private static final String DEFINITION =
            "{\"type\":\"ProjectedCRS\",\"name\":\"Fisher's grid\",\"id\":{\"authority\":\"EPSG\",\"code\":27700}}";

    @TempDir
    Path folder;

    @Test
    void shapesKeepEveryDigitAndTheirCoordinateSystemInEveryTypedFormat() {
        List.of("OGC:CRS84", DEFINITION).forEach(system -> {
            Path data = source(system, "");
            for (String name : List.of("a.parquet", "a.feather", "a.duckdb", "split")) {
                Dataset copy = converted(data, name);
                assertThat(shape(copy)).as(name).containsExactly(SHAPE);
                assertThat(CoordinateSystems.of(copy.schema().find("shape").orElseThrow())
                                .orElse("OGC:CRS84"))
                        .as(name)
                        .contains(system.equals(DEFINITION) ? "27700" : system);
            }
        });
    }

    @Test
    void aSystemThatIsOnlyACodeIsKeptInParquetAndRefusedElsewhere() {
        Path data = source("srid:27700", "(GEOPARQUET_VERSION 'NONE')");

        for (String name : List.of("a.parquet", "split")) {
            assertThat(CoordinateSystems.of(
                            converted(data, name).schema().find("shape").orElseThrow()))
                    .contains("srid:27700");
        }
        for (String name : List.of("a.feather", "a.duckdb")) {
            assertThatThrownBy(() -> converted(data, name)).hasMessageEndingWith("Save as Parquet instead.");
        }
    }

    @Test
    void aDefinitionThatTheColumnOnlyRefersToIsFound() {
        Path data = source(
                "projjson:grid", "(GEOPARQUET_VERSION 'NONE', KV_METADATA {grid: " + Sql.text(DEFINITION) + "})");

        assertThat(CoordinateSystems.of(converted(data, "a.parquet")
                                .schema()
                                .find("shape")
                                .orElseThrow())
                        .orElseThrow())
                .contains("Fisher's grid");
    }

    @Test
    void inTextAndInWorkbooksShapesAreWellKnownText() {
        Path data = source("OGC:CRS84", "");

        assertThat(TestEngine.open(data).schema().find("shape").orElseThrow().typeLabel())
                .isEqualTo("Geometry");
        assertThat(shape(converted(data, "a.csv"))).containsExactly(SHAPE);
        assertThat(shape(converted(data, "a.xlsx"))).containsExactly(SHAPE);
    }

    private Path source(String system, String options) {
        Path file = folder.resolve(UUID.randomUUID() + ".parquet");
        TestEngine.engine()
                .database()
                .run(
                        new Job(),
                        "COPY (SELECT 'x' AS kind, st_setcrs(CAST(" + Sql.text(SHAPE) + " AS GEOMETRY), "
                                + Sql.text(system) + ") AS shape) TO " + Sql.pathToWrite(file) + options);
        return file;
    }

    private Dataset converted(Path data, String name) {
        Path target = folder.resolve(UUID.randomUUID() + name);
        Layout layout = name.equals("split")
                ? TestConversions.by("kind")
                : Layout.of(TestConversions.CONVERTER.format(name.substring(2)));
        TestConversions.run(data, layout, target);
        return TestEngine.open(target);
    }

    private static List<String> shape(Dataset data) {
        return TestEngine.lines("SELECT shape FROM (" + data.query().sql() + ")");
    }
}
