package wigeon.engine.source.scan;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.disk.Places;
import wigeon.engine.problem.Problem;

/** Keeps the outcome of a long check on disk. A lost or damaged entry only means that the files are checked again. */
public final class CheckCache {
    private static final int MOST_ENTRIES = 200;
    private static final Logger LOG = Logger.getLogger("wigeon");

    private final Path folder;
    private final Path file;
    private final String key;

    public CheckCache(Path folder, String key) {
        this.file = folder.resolve("checks").resolve(key + ".json");
        this.folder = folder;
        this.key = key;
    }

    public CheckCache variant(String name) {
        return new CheckCache(folder, key + "-" + name);
    }

    /** Differs for other files, sizes, times or options, and can be part of a file's name. */
    public String key() {
        return key;
    }

    public <T> Optional<T> recall(Class<T> type) {
        try {
            return Files.exists(file)
                    ? Optional.ofNullable(Json.MAPPER.readValue(file.toFile(), type))
                    : Optional.empty();
        } catch (IOException damaged) {
            LOG.fine("Ignored a damaged check");
            return Optional.empty();
        }
    }

    public void remember(Object outcome) {
        try (Stream<Path> entries = Files.list(Places.privateFolder(file.resolveSibling("")))) {
            entries.map(entry -> Map.entry(entry.toFile().lastModified(), entry))
                    .sorted(Map.Entry.<Long, Path>comparingByKey().reversed())
                    .skip(MOST_ENTRIES - 1)
                    .forEach(oldest -> FileTrees.deleteQuietly(oldest.getValue()));
            AtomicFile.write(file, Json.MAPPER.writeValueAsBytes(outcome));
        } catch (IOException | Problem unwritable) {
            LOG.log(Level.FINE, "Could not keep a check", unwritable);
        }
    }

    /** Jackson takes a moment to start, which a first look at a file should not wait for. */
    private static final class Json {
        static final JsonMapper MAPPER = JsonMapper.builder()
                .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
                .disable(MapperFeature.AUTO_DETECT_GETTERS, MapperFeature.AUTO_DETECT_IS_GETTERS)
                .build();
    }
}
