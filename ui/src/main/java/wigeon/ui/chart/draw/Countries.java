package wigeon.ui.chart.draw;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;

/** Natural Earth's countries at 1:50 million, read from the TopoJSON of the world-atlas package. */
final class Countries {
    static final List<MapShape> ALL = load();

    private Countries() {}

    private static List<MapShape> load() {
        try (InputStream bytes = Countries.class.getResourceAsStream("countries-50m.json")) {
            JsonNode topology = new JsonMapper().readTree(bytes);
            List<List<Coordinate>> arcs = each(topology.get("arcs"))
                    .map(arc -> arc(arc, topology.get("transform")))
                    .toList();
            return each(topology.at("/objects/countries/geometries"))
                    .flatMap(country -> country.get("type").asText().equals("Polygon")
                            ? Stream.of(country.get("arcs"))
                            : each(country.path("arcs")))
                    .map(polygon -> MapShape.onSphere(
                            each(polygon).map(ring -> ring(ring, arcs)).toList()))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Each point is a whole number of steps from the one before. */
    private static List<Coordinate> arc(JsonNode steps, JsonNode transform) {
        JsonNode scale = transform.get("scale");
        JsonNode origin = transform.get("translate");
        List<Coordinate> points = new ArrayList<>();
        long x = 0;
        long y = 0;
        for (JsonNode step : steps) {
            x += step.get(0).asLong();
            y += step.get(1).asLong();
            points.add(new Coordinate(
                    x * scale.get(0).asDouble() + origin.get(0).asDouble(),
                    y * scale.get(1).asDouble() + origin.get(1).asDouble()));
        }
        return points;
    }

    /** The complement of an arc's number stands for that arc backwards. */
    private static List<Coordinate> ring(JsonNode numbers, List<List<Coordinate>> arcs) {
        List<Coordinate> ring = new ArrayList<>();
        for (JsonNode number : numbers) {
            int index = number.asInt();
            List<Coordinate> arc = new ArrayList<>(arcs.get(index < 0 ? ~index : index));
            if (index < 0) {
                Collections.reverse(arc);
            }
            ring.addAll(arc);
        }
        return ring;
    }

    private static Stream<JsonNode> each(JsonNode array) {
        return IntStream.range(0, array.size()).mapToObj(array::get);
    }
}
