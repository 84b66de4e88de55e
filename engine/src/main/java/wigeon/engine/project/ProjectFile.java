package wigeon.engine.project;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.RowSource;
import wigeon.engine.words.Words;

/** Reads and writes {@code .wigeon} files. */
public final class ProjectFile {
    public static final String EXTENSION = "wigeon";
    static final int VERSION = 2;
    private static final String VERSION_FIELD = "wigeon";
    private static final long MOST_BYTES = 20_000_000;

    private ProjectFile() {}

    public static boolean isProject(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith("." + EXTENSION);
    }

    public static void save(Project project, Path file) {
        JsonMapper mapper = mapper(file, share -> false);
        ObjectNode json = mapper.createObjectNode().put(VERSION_FIELD, VERSION);
        json.setAll(mapper.<ObjectNode>valueToTree(project));
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator("");
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(separators)
                .withObjectIndenter(indenter)
                .withArrayIndenter(indenter);
        try {
            AtomicFile.write(
                    file, (mapper.writer(printer).writeValueAsString(json) + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw Problem.ofFile("save", file, failure);
        }
    }

    public static Project load(Path file) {
        return load(file, share -> false);
    }

    /** Throws {@link UnapprovedShare} for data on a network share that is neither approved nor the project's own. */
    public static Project load(Path file, Predicate<String> approvedShares) {
        JsonMapper mapper = mapper(file, approvedShares);
        int addedDepth = 0;
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new Problem(file.getFileName() + " is not a Wigeon project: it is larger than "
                        + Words.size(MOST_BYTES) + ".");
            }
            if (!(mapper.readTree(Files.readAllBytes(file)) instanceof ObjectNode json)
                    || !json.path(VERSION_FIELD).isInt()
                    || json.path(VERSION_FIELD).intValue() < 1) {
                throw new Problem(file.getFileName() + " is not a Wigeon project.");
            }
            int version = json.remove(VERSION_FIELD).intValue();
            if (version > VERSION) {
                throw new Problem(
                        file.getFileName()
                                + " was saved by a newer version of Wigeon. Update Wigeon to open it. The file has not been changed.");
            }
            if (version == 1) {
                Version1.migrate(json);
                addedDepth = 2;
            }
            return mapper.treeToValue(json, Project.class);
        } catch (JsonProcessingException failure) {
            throw failure.getCause() instanceof Problem problem ? problem : Damage.explain(file, failure, addedDepth);
        } catch (IOException failure) {
            throw Problem.ofFile("open", file, failure);
        }
    }

    /** Only a record's components are stored, and a list that is left out is empty. Anything unknown is an error. */
    private static JsonMapper mapper(Path file, Predicate<String> approvedShares) {
        return JsonMapper.builder()
                .addModule(RelativePaths.from(
                        file.toAbsolutePath().normalize().resolveSibling("").normalize(), approvedShares))
                .addModule(new SimpleModule("sources").addDeserializer(RowSource.class, new RowSourceReader()))
                .addModule(new SimpleModule("components").setSerializerModifier(new ComponentsOnly()))
                .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
                .enable(
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                        DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .withConfigOverride(
                        List.class, list -> list.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
                .build();
    }
}
