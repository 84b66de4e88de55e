package wigeon.engine.chart;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.relation.Relation;
import wigeon.engine.sql.Sql;

class MapsTest {
    private static final ChartSpec MAP = ChartSpec.of(ChartKind.MAP, "lon", "lat");

    @Test
    void theAirportsOpenOnAMapWhoseTimeZonesAreCategories() {
        Relation airports = TestCharts.query(
                "FROM read_csv(" + Sql.pathToRead(TestEngine.sample("airports.csv")) + ", nullstr = 'NA')");
        assertThat(new Suggestions(airports).best()).isEqualTo(MAP);

        ChartData data = TestCharts.chart(MAP.with(Role.COLOUR, "tz"), airports);
        assertThat(data.marks()).hasSize(1458);
        assertThat(TestCharts.labels(data.series())).containsExactly("-10", "-9", "-8", "-7", "-6", "-5", "8");
        assertThat(TestCharts.chart(MAP.with(Role.COLOUR, "alt"), airports)
                        .marks(Mark.Feature.class)
                        .get(0)
                        .value())
                .isEqualTo(1044);
    }

    @Test
    void whatIsNoPlaceOnEarthIsLeftOutAndCounted() {
        ChartData data = TestCharts.chart(MAP, "FROM (VALUES (10, 50), (10, 95), (NULL, 0), (-200, 0)) t(lon, lat)");

        assertThat(data.marks()).hasSize(1);
        assertThat(data.notes())
                .containsExactly(
                        "Left out: 1 row with no lon; 1 row where lon is not a longitude in degrees; 1 row where lat is not a latitude in degrees.");
    }

    @Test
    void manyPointsAreGatheredIntoSquaresWithoutLosingOne() {
        String rows =
                "SELECT (i % 2) * 20 - 10.05 AS lon, 50.05 AS lat, i % 2 * 100.5 AS v, if(i % 3 = 0, 'rare', 'usual') AS g FROM range(6000) t(i)";
        ChartData counted = TestCharts.chart(MAP.with(Role.COLOUR, "g"), rows);

        assertThat(counted.marks(Mark.Cell.class))
                .extracting(cell -> counted.x().describe(cell.x()) + " " + cell.rows() + " "
                        + counted.series().label(cell.series()))
                .containsExactly("-10.1° to -10° 3000 usual", "9.9° to 10° 3000 usual");
        assertThat(TestCharts.chart(MAP.with(Role.COLOUR, "v"), rows).marks(Mark.Cell.class))
                .extracting(Mark.Cell::value)
                .containsExactly(0.0, 100.5);
    }

    @Test
    void shapesKeepTheirHolesAndThoseThatAreEmptyAreCounted() {
        Relation shapes = TestCharts.query("""
SELECT CAST(wkt AS GEOMETRY) AS place, v FROM (VALUES
('POLYGON ((0 0, 10 0, 10 10, 0 10, 0 0), (2 2, 4 2, 4 4, 2 4, 2 2))', 1.5), ('POINT Z (-3.5 4e1 7)', 2.5),
('MULTILINESTRING ((1 1, 2 2))', NULL), ('POLYGON EMPTY', 3.5), (NULL, 4.5)) t(wkt, v)""");
        ChartData data = TestCharts.chart(new Suggestions(shapes).best().with(Role.COLOUR, "v"), shapes);

        assertThat(data.marks(Mark.Feature.class))
                .extracting(shape -> shape.x() + " " + shape.geometry().getArea() + " " + shape.value())
                .containsExactly("0.0 96.0 1.5", "-3.5 0.0 2.5", "1.0 0.0 NaN");
        assertThat(data.notes()).containsExactly("Left out: 2 rows with no place.");
    }

    @Test
    void shapesInMetresGetNoCountries() {
        ChartData data = TestCharts.chart(
                ChartSpec.of(ChartKind.MAP, "g", null), "SELECT CAST('POINT (530000 180000)' AS GEOMETRY) AS g");

        assertThat(data.x()).isEqualTo(new Scale.Coordinates(false, 0));
        assertThat(data.notes()).containsExactly("The coordinates are not in degrees, so no countries are drawn.");
    }
}
