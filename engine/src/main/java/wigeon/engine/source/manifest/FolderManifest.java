package wigeon.engine.source.manifest;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.disk.FileKinds;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Derivation;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.values.Zones;

/**
 * What folder names cannot say about a folder that Wigeon wrote. Arrow skips it, as its name starts with "_".
 *
 * @param columns every column in its original order and type, those kept in folder names included
 * @param partitions the columns kept in folder names, outermost first
 * @param files all that Wigeon put in the folder, so that anything else is known to be the user's
 * @param sources the files whose rows went in, so that none goes in twice
 * @param plainNumbers the exact columns that the files store as doubles, each file with its own decimal places
 */
public record FolderManifest(
        int version,
        List<Column> columns,
        List<String> partitions,
        List<Derivation> derivations,
        List<WrittenFile> files,
        List<AddedSource> sources,
        List<String> plainNumbers) {
    public static final String FILE_NAME = "_wigeon.json";
    public static final int VERSION = 1;

    private static final Pattern COORDINATE_SYSTEM = Pattern.compile("^GEOMETRY\\('(?:[^']++|'')*+'\\)$");
    private static final Pattern QUOTED_NAME = Pattern.compile("\"[^\"]*\"");
    private static final Pattern INNERMOST_BRACKETS = Pattern.compile("\\([\\w ,]*\\)|\\[\\d*]");

    /** A data file, by its path within the folder, with "/" between the levels. */
    public record WrittenFile(String path, long bytes, long rows) {
        public WrittenFile {
            Objects.requireNonNull(path, "path");
            if (path.indexOf(0) >= 0) {
                throw new IllegalArgumentException("No file has such a name");
            }
        }
    }

    /**
     * A source file, which a renamed copy matches.
     *
     * @param signature of its size and samples of its content
     * @param checksum of all its content; null in the notes of the first release
     */
    public record AddedSource(
            String name, String signature, @Nullable String checksum) {}

    public FolderManifest {
        columns = List.copyOf(columns);
        partitions = List.copyOf(partitions);
        derivations = List.copyOf(derivations);
        files = List.copyOf(Objects.requireNonNullElse(files, List.of()));
        sources = List.copyOf(Objects.requireNonNullElse(sources, List.of()));
        plainNumbers = List.copyOf(Objects.requireNonNullElse(plainNumbers, List.of()));
        // Types go into SQL as they are, and the folder may have come from someone else.
        columns.forEach(column -> Objects.requireNonNull(column.name(), "name"));
        derivations.forEach(
                each -> Stream.of(each.column(), each.dateColumn(), each.part()).forEach(Objects::requireNonNull));
        Stream.concat(columns.stream().map(Column::zone), derivations.stream().map(Derivation::zone))
                .forEach(FolderManifest::requireZone);
        if (!columns.stream().allMatch(column -> isType(column.sqlType()))
                || !new Schema(columns).names().containsAll(partitions)) {
            throw new IllegalArgumentException("The columns make no sense");
        }
    }

    public FolderManifest(int version, List<Column> columns, List<String> partitions, List<Derivation> derivations) {
        this(version, columns, partitions, derivations, List.of(), List.of(), List.of());
    }

    /** The folder that Wigeon wrote, of which this one is the whole or a partition. */
    public static Optional<Path> topOf(Path folder) {
        Path top = folder;
        while (!Files.exists(top.resolve(FILE_NAME))) {
            if (!String.valueOf(top.getFileName()).contains("=")) {
                return Optional.empty();
            }
            top = top.resolveSibling("");
        }
        return Optional.of(top);
    }

    /** Empty if Wigeon did not write the folder. */
    public static Optional<FolderManifest> read(Path folder) {
        Path file = folder.resolve(FILE_NAME);
        if (!FileKinds.isFile(file)) {
            return Optional.empty();
        }
        try {
            JsonNode json = Json.MAPPER.readTree(Files.readAllBytes(file));
            if (json.path("version").asInt() > VERSION) {
                throw new Problem(folder + " was written by a newer version of Wigeon. Update Wigeon to use it.");
            }
            return Optional.ofNullable(Json.MAPPER.treeToValue(json, FolderManifest.class));
        } catch (JsonProcessingException failure) {
            throw new Problem(
                    file + " is damaged. Delete it, and Wigeon will work out the folder’s column types afresh.",
                    failure);
        } catch (IOException failure) {
            throw Problem.ofFile("read", file, failure);
        }
    }

    public void write(Path folder) {
        try {
            AtomicFile.write(folder.resolve(FILE_NAME), Json.MAPPER.writeValueAsBytes(this));
        } catch (JsonProcessingException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static void requireZone(String zone) {
        if (!Zones.isKnown(zone)) {
            throw new IllegalArgumentException("There is no such time zone");
        }
    }

    private static boolean isType(String type) {
        String rest = QUOTED_NAME
                .matcher(COORDINATE_SYSTEM.matcher(type).replaceAll("GEOMETRY"))
                .replaceAll("name");
        for (Matcher brackets = INNERMOST_BRACKETS.matcher(rest); brackets.find(); brackets.reset(rest)) {
            rest = brackets.replaceAll("");
        }
        return rest.matches("[\\w ]+");
    }

    /** Jackson takes a moment to start, which data without a manifest should not wait for. */
    private static final class Json {
        static final JsonMapper MAPPER = JsonMapper.builder()
                .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(SerializationFeature.INDENT_OUTPUT)
                .build();
    }
}
