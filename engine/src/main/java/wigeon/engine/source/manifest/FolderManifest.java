package wigeon.engine.source.manifest;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Derivation;

/**
 * What folder names cannot say about a folder that Wigeon wrote. Other readers skip it, as its name starts with "_".
 *
 * @param columns every column in its original order and type, those kept in folder names included
 * @param partitions the columns kept in folder names, outermost first
 */
public record FolderManifest(int version, List<Column> columns, List<String> partitions, List<Derivation> derivations) {
    public static final String FILE_NAME = "_wigeon.json";

    /** Empty if Wigeon did not write the folder. */
    public static Optional<FolderManifest> read(Path folder) {
        Path file = folder.resolve(FILE_NAME);
        try {
            return Files.isRegularFile(file)
                    ? Optional.of(new ObjectMapper().readValue(file.toFile(), FolderManifest.class))
                    : Optional.empty();
        } catch (IOException failure) {
            throw Problem.ofFile("read", file, failure);
        }
    }
}
