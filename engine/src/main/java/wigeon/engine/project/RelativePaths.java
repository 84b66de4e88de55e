package wigeon.engine.project;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Predicate;

/** Stores every path relative to the project's folder and with forward slashes, so that projects travel. */
final class RelativePaths {
    private RelativePaths() {}

    static SimpleModule from(Path folder, Predicate<String> approvedShares) {
        SimpleModule module = new SimpleModule();
        module.addSerializer(Path.class, new JsonSerializer<Path>() {
            @Override
            public void serialize(Path path, JsonGenerator json, SerializerProvider provider) throws IOException {
                // On Windows, a path on another drive has no relative form.
                boolean sameDrive = Objects.equals(path.getRoot(), folder.getRoot());
                String text = (sameDrive ? folder.relativize(path) : path).toString();
                json.writeString(text.isEmpty() ? "." : text.replace(File.separatorChar, '/'));
            }
        });
        module.addDeserializer(Path.class, new JsonDeserializer<Path>() {
            @Override
            public Path deserialize(JsonParser json, DeserializationContext context) throws IOException {
                String text = context.readValue(json, String.class);
                Path path = folder.resolve(text).normalize();
                String share = String.valueOf(path.getRoot());
                if (share.startsWith("\\\\")
                        && !Objects.equals(path.getRoot(), folder.getRoot())
                        && !approvedShares.test(share)) {
                    throw new UnapprovedShare(share);
                }
                return path;
            }
        });
        return module;
    }
}
