package wigeon.engine.format.metadata;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.source.values.Zones;
import wigeon.engine.sql.Sql;

/**
 * What one file's metadata says about its columns, by their names. Metadata that makes no sense says nothing.
 *
 * @param places for doubles that stand for exact numbers, their decimal places
 * @param types Arrow's types for columns that may arrive as the whole numbers in which they are stored
 * @param periods for whole numbers that count pandas' periods, their frequency, such as M
 */
public record FileMetadata(
        Map<String, String> zones,
        Map<String, Integer> places,
        Map<String, ArrowType> types,
        Map<String, String> periods,
        List<RangeIndex> indexes) {

    /** The key of a JSON object that gives columns their decimal places. */
    public static final String PLACES = "wigeon.decimal_places";

    public static final String PANDAS = "pandas";

    /** A sign, five bits of exponent and ten of fraction. */
    private static final String HALF_FLOAT = "CASE WHEN bits >= 32768 THEN -1 ELSE 1 END * CASE (bits >> 10) & 31"
            + " WHEN 0 THEN (bits & 1023) * pow(2, -24)"
            + " WHEN 31 THEN CAST(CASE WHEN (bits & 1023) = 0 THEN 'inf' ELSE 'nan' END AS DOUBLE)"
            + " ELSE (1024 + (bits & 1023)) * pow(2, CAST((bits >> 10) & 31 AS INTEGER) - 25) END";

    /** A column of evenly spaced numbers, which pandas describes and does not store. */
    public record RangeIndex(String name, long start, long step, long rows) {}

    /** {@code pandas} and {@code places} are the values under those keys. */
    public static FileMetadata of(List<Field> fields, @Nullable String pandas, @Nullable String places) {
        FileMetadata found =
                new FileMetadata(new HashMap<>(), new HashMap<>(), new HashMap<>(), new HashMap<>(), new ArrayList<>());
        if (pandas != null) {
            found.addPandas(Json.parse(pandas));
        }
        fields.forEach(found::add);
        if (places != null) {
            Json.parse(places).properties().stream()
                    .filter(column ->
                            column.getValue().asInt() > 0 && column.getValue().asInt() <= DataType.NARROW_DIGITS)
                    .forEach(column ->
                            found.places.put(column.getKey(), column.getValue().asInt()));
        }
        return found;
    }

    /** The value for {@link #PLACES}. */
    public static String describe(Map<String, Integer> places) {
        return Json.MAPPER.valueToTree(places).toString();
    }

    private void addPandas(JsonNode pandas) {
        for (JsonNode column : pandas.path("columns")) {
            addZone(
                    column.path("field_name").asText(),
                    column.path("metadata").path("timezone").asText());
        }
        for (JsonNode index : pandas.path("index_columns")) {
            long start = index.path("start").asLong();
            long step = index.path("step").asLong();
            if (index.path("kind").asText().equals("range")
                    && index.hasNonNull("name")
                    && !index.path("name").asText().isBlank()
                    && step != 0) {
                indexes.add(new RangeIndex(
                        index.path("name").asText(),
                        start,
                        step,
                        -Math.floorDiv(start - index.path("stop").asLong(), step)));
            }
        }
    }

    private void add(Field field) {
        types.put(field.getName(), field.getType());
        if (field.getType() instanceof ArrowType.Timestamp stamp && stamp.getTimezone() != null) {
            addZone(field.getName(), stamp.getTimezone());
        } else if ("pandas.period"
                .equals(field.getMetadata().get(ArrowType.ExtensionType.EXTENSION_METADATA_KEY_NAME))) {
            String settings =
                    field.getMetadata().getOrDefault(ArrowType.ExtensionType.EXTENSION_METADATA_KEY_METADATA, "");
            periods.put(field.getName(), Json.parse(settings).path("freq").asText());
        }
    }

    private void addZone(String column, String name) {
        Zones.ofArrow(name).filter(zone -> !zone.equals(Column.UTC)).ifPresent(zone -> zones.put(column, zone));
    }

    /**
     * The file with its columns as they are meant.
     *
     * @param hasNanoseconds whether a column that counts nanoseconds has values finer than a microsecond
     */
    public Part restore(Part stored, Predicate<String> hasNanoseconds) {
        Map<String, String> replaced = new LinkedHashMap<>();
        Set<String> plainNumbers = new HashSet<>();
        List<Column> columns = new ArrayList<>();
        for (Column column : stored.columns()) {
            String name = column.name();
            Optional<RestoredScan.Value> value = restored(column, hasNanoseconds);
            value.ifPresent(meant -> replaced.put(name, meant.sql()));
            if (value.isPresent() && places.containsKey(name)) {
                plainNumbers.add(name);
            }
            columns.add(new Column(
                    name,
                    value.map(RestoredScan.Value::sqlType).orElse(column.sqlType()),
                    column.isInstant() ? zones.getOrDefault(name, Column.UTC) : Column.UTC));
        }
        // A table that was filtered since pandas made it keeps the description of an index that no longer fits.
        Optional<RangeIndex> index = indexes.stream()
                .filter(range -> stored.rows().equals(OptionalLong.of(range.rows()))
                        && new Schema(columns).find(range.name()).isEmpty())
                .findFirst();
        index.ifPresent(range -> columns.add(new Column(range.name(), "BIGINT")));
        Scan scan = replaced.isEmpty() && index.isEmpty()
                ? stored.scan()
                : new RestoredScan(stored.scan(), replaced, plainNumbers, index.orElse(null));
        return new Part(stored.path(), List.copyOf(columns), stored.rows(), scan);
    }

    private Optional<RestoredScan.Value> restored(Column column, Predicate<String> hasNanoseconds) {
        String value = Sql.name(column.name());
        Integer decimalPlaces = places.get(column.name());
        if (decimalPlaces != null && column.sqlType().equals("DOUBLE")) {
            String type =
                    DataType.decimal(DataType.NARROW_DIGITS, decimalPlaces).sqlName();
            return Optional.of(new RestoredScan.Value(Spelling.cast(value, type), type));
        }
        if (!column.sqlType().matches("BIGINT|USMALLINT")) {
            return Optional.empty();
        }
        ArrowType declared = types.get(column.name());
        if (declared instanceof ArrowType.FloatingPoint && column.sqlType().equals("USMALLINT")) {
            return Optional.of(
                    new RestoredScan.Value(Spelling.cast(HALF_FLOAT.replace("bits", value), "FLOAT"), "FLOAT"));
        }
        if (declared instanceof ArrowType.Duration length) {
            TimeUnit unit = length.getUnit();
            boolean fine = unit == TimeUnit.NANOSECOND && hasNanoseconds.test(column.name());
            return Optional.of(
                    fine
                            ? new RestoredScan.Value(TimeCounts.fineDuration(value), "VARCHAR")
                            : new RestoredScan.Value(TimeCounts.duration(value, unit), "INTERVAL"));
        }
        return Optional.ofNullable(periods.get(column.name()))
                .flatMap(frequency -> TimeCounts.periodStart(value, frequency));
    }

    /** Jackson takes a moment to start, which a file without metadata should not wait for. */
    private static final class Json {
        static final JsonMapper MAPPER = new JsonMapper();

        static JsonNode parse(String text) {
            try {
                return MAPPER.readTree(text);
            } catch (JsonProcessingException senseless) {
                return MAPPER.missingNode();
            }
        }
    }
}
