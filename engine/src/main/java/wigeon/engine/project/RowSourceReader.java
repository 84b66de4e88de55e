package wigeon.engine.project;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import java.io.IOException;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;

/** In a project file, a bare name stands for a table and an object for data. */
final class RowSourceReader extends JsonDeserializer<RowSource> {
    @Override
    public RowSource deserialize(JsonParser json, DeserializationContext context) throws IOException {
        return json.hasToken(JsonToken.VALUE_STRING)
                ? new TableReference(json.getText())
                : context.readValue(json, SourceSpec.class);
    }
}
