package wigeon.engine.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.format.copy.Spool;
import wigeon.engine.format.copy.TextCopies;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Contents;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.words.Words;

/** Writes a JSON file's records as CSV. {@code user.name} is the field name inside user; lists stay JSON text. */
final class JsonCopy {
    /** An object with more fields than this is a look-up table, whose names are data and not columns. */
    private static final int MOST_INNER_FIELDS = 500;

    private static final int MOST_TEXT = 16_000_000;
    private static final List<String> NAME_KEYS = List.of("name", "label", "title", "id");
    private static final String INDEX = "index";

    /** Counted beside the nested fields, under a name that none can have, where the rows' labels are left out. */
    static final String LABELS_LEFT_OUT = "\0labels";

    private final FoundFile file;
    private final JsonFile json;
    private final JsonParser tokens;
    private final Spool spool;
    private final Predicate<RecordField> keptWhole;
    private final RecordField root = new RecordField(List.of(), 0);
    private final Map<String, Long> nested = new LinkedHashMap<>();
    private final List<List<String>> columnLists = new ArrayList<>();
    private boolean ownLabels;
    private int fields = 1;
    private long listRows;

    private JsonCopy(FoundFile file, JsonFile json, Spool spool, Predicate<RecordField> keptWhole) {
        this.file = file;
        this.json = json;
        this.tokens = json.tokens;
        this.spool = spool;
        this.keptWhole = keptWhole;
    }

    static final class LookUpTable extends RuntimeException {
        private final transient List<String> path;

        LookUpTable(List<String> path) {
            this.path = path;
        }
    }

    static TextCopies.Learnt write(
            FoundFile file, @Nullable String list, boolean keepsNested, Path csv, long mostRows, Job job) {
        Set<List<String>> lookUpTables = new HashSet<>();
        String stage = "Reading " + file.label();
        while (true) {
            try (JsonFile json = new JsonFile(file.path(), job.stage(stage, 0, 0.8));
                    Spool spool = new Spool(file, csv, mostRows)) {
                JsonCopy copy =
                        new JsonCopy(file, json, spool, field -> keepsNested || lookUpTables.contains(field.path));
                copy.fill(list);
                if (!keepsNested) {
                    lookUpTables.forEach(path -> copy.nested.remove(String.join(".", path)));
                }
                return copy.finish(job.stage(stage, 0.8, 1));
            } catch (LookUpTable found) {
                lookUpTables.add(found.path);
            } catch (IOException failure) {
                throw JsonFile.explain(file.label(), file.path(), failure);
            }
        }
    }

    /** Reads the stretch of JSON Lines that is open, as one of several that are to be {@link #append}ed. */
    static JsonCopy ofStretch(FoundFile file, JsonFile json, Spool spool, boolean keepsNested) throws IOException {
        JsonCopy copy = new JsonCopy(file, json, spool, field -> keepsNested);
        copy.records(null);
        return copy;
    }

    /** Adds the rows of the next stretch. False if together they have so many fields that some must be kept whole or refused. */
    boolean append(JsonCopy later) throws IOException {
        int[] columns = new int[later.fields];
        root.merge(later.root, () -> fields++, columns);
        spool.append(later.spool, columns);
        later.nested.forEach(nested::putIfAbsent);
        listRows += later.listRows;
        return fields <= Contents.MOST_COLUMNS && root.widestInside() <= MOST_INNER_FIELDS;
    }

    private void fill(@Nullable String list) throws IOException {
        try {
            records(list);
        } catch (Spool.Full enough) {
            tokens.close();
        }
    }

    private void records(@Nullable String list) throws IOException {
        for (JsonToken first = tokens.nextToken(); first != null; first = tokens.nextToken()) {
            if (first == JsonToken.START_OBJECT && list != null && !list.equals(RecordLists.WHOLE_FILE)) {

                AtomicBoolean found = new AtomicBoolean();
                RecordLists.visit(json, "", 1, name -> {
                    if (name.equals(list)) {
                        found.set(true);
                        tokens.nextToken();
                        elements();
                    } else if (RecordLists.namesColumns(name)) {
                        columnLists.add(names());
                    } else if (name.equals(INDEX) && list.equals("data")) {
                        ownLabels = hasOwnLabels();
                    } else {
                        tokens.skipChildren();
                    }
                });
                if (!found.get()) {
                    throw lacks(list);
                }
            } else if (first == JsonToken.START_ARRAY && RecordLists.SECOND_ITEM.equals(list)) {
                tokens.nextToken();
                if (!RecordLists.visitAfterSummary(json, name -> {
                    tokens.nextToken();
                    elements();
                })) {
                    throw lacks(RecordLists.SECOND_ITEM);
                }
            } else if (first == JsonToken.START_ARRAY) {
                // In JSON Lines a list of plain values is one row.
                if (tokens.nextToken().isScalarValue() && file.extension().matches("jsonl|ndjson")) {
                    positions();
                    endRow();
                } else {
                    elements();
                }
            } else if (first == JsonToken.START_OBJECT) {
                row();
            } else {
                throw new Problem(file.label() + " has " + Words.quoted(tokens.getText()) + " on line "
                        + Words.number(tokens.currentTokenLocation().getLineNr())
                        + ", where a record in { } should start. Correct or remove it.");
            }
        }
    }

    private Problem lacks(String list) {
        return new Problem(file.label() + " has no list called " + Words.quoted(list)
                + ", as the first file does. Open it by itself.");
    }

    /** Reads a list of names, or of objects that have one. */
    private List<String> names() throws IOException {
        List<String> names = new ArrayList<>();
        while (tokens.nextToken() != JsonToken.END_ARRAY) {
            Map<String, String> parts = new HashMap<>();
            if (tokens.currentToken() == JsonToken.START_OBJECT) {
                while (tokens.nextToken() == JsonToken.FIELD_NAME) {
                    String key = tokens.currentName().toLowerCase(Locale.ROOT);
                    if (tokens.nextToken().isScalarValue() && NAME_KEYS.contains(key)) {
                        parts.put(key, tokens.getText());
                    }
                    tokens.skipChildren();
                }
            } else if (tokens.currentToken().isScalarValue()) {
                parts.put("name", tokens.getText());
            }
            tokens.skipChildren();
            if (names.size() <= Contents.MOST_COLUMNS) {
                names.add(NAME_KEYS.stream()
                        .map(parts::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(""));
            }
        }
        return names;
    }

    /** Reads the labels that pandas gives rows, and tells whether they say more than each row's position. */
    private boolean hasOwnLabels() throws IOException {
        boolean own = false;
        for (long row = 0; tokens.nextToken() != JsonToken.END_ARRAY; row++) {
            own |= !tokens.getText().equals(Long.toString(row));
            tokens.skipChildren();
            json.step();
        }
        return own;
    }

    /** Reads a list of rows, from its first. */
    private void elements() throws IOException {
        for (; tokens.currentToken() != JsonToken.END_ARRAY; tokens.nextToken()) {
            row();
        }
    }

    private void row() throws IOException {
        if (tokens.currentToken() == JsonToken.START_OBJECT) {
            object(root);
        } else if (tokens.currentToken() == JsonToken.START_ARRAY) {
            tokens.nextToken();
            positions();
        } else if (tokens.currentToken() != JsonToken.VALUE_NULL) {
            value(inner(root, "value"));
        }
        endRow();
    }

    /** Reads a row that is a list, from its first value. */
    private void positions() throws IOException {
        for (int position = 1; tokens.currentToken() != JsonToken.END_ARRAY; position++) {
            value(inner(root, "column_" + position));
            tokens.nextToken();
        }
        listRows++;
    }

    private void endRow() throws IOException {
        spool.endRow();
        json.step();
    }

    private void object(RecordField parent) throws IOException {
        while (tokens.nextToken() == JsonToken.FIELD_NAME) {
            RecordField field = inner(parent, tokens.currentName());
            tokens.nextToken();
            value(field);
        }
    }

    private RecordField inner(RecordField parent, String name) {
        RecordField field = parent.inner.get(name);
        if (field == null) {
            if (!parent.path.isEmpty()
                    && (parent.inner.size() == MOST_INNER_FIELDS || fields > Contents.MOST_COLUMNS)) {
                throw new LookUpTable(
                        parent.inner.size() == MOST_INNER_FIELDS ? parent.path : parent.path.subList(0, 1));
            }
            if (parent.inner.size() == Contents.MOST_COLUMNS) {
                throw Contents.tooManyColumns(file.label());
            }
            field = new RecordField(
                    Stream.concat(parent.path.stream(), Stream.of(name)).toList(), fields++);
            parent.inner.put(name, field);
        }
        if (field.row == spool.rows()) {
            throw new Problem(file.label() + " has the field " + Words.quoted(field.name())
                    + " twice in one record, on line "
                    + Words.number(tokens.currentTokenLocation().getLineNr()) + ". Remove or rename one of them.");
        }
        field.row = spool.rows();
        return field;
    }

    private void value(RecordField field) throws IOException {
        JsonToken token = tokens.currentToken();
        if (token == JsonToken.START_OBJECT && field.path.size() == 1) {
            nested.putIfAbsent(field.name(), 1L);
        }
        if (token == JsonToken.START_OBJECT && !keptWhole.test(field)) {
            object(field);
        } else if (token.isStructStart()) {
            spool.text(field.column, asText(field));
        } else if (token == JsonToken.VALUE_STRING) {
            asWritten(field, true);
        } else if (token == JsonToken.VALUE_NUMBER_FLOAT
                && hasExponent()
                && Double.isFinite(tokens.getDoubleValue())
                && tokens.getDoubleValue() != 0) {
            spool.value(field.column, Spool.plain(new BigDecimal(tokens.getText())));
        } else if (token != JsonToken.VALUE_NULL) {
            asWritten(field, false);
        }
    }

    private void asWritten(RecordField field, boolean isText) throws IOException {
        spool.add(field.column, tokens.getTextCharacters(), tokens.getTextOffset(), tokens.getTextLength(), isText);
    }

    private boolean hasExponent() throws IOException {
        char[] characters = tokens.getTextCharacters();
        for (int at = tokens.getTextOffset() + tokens.getTextLength() - 1; at > tokens.getTextOffset(); at--) {
            if (characters[at] == 'e' || characters[at] == 'E') {
                return true;
            }
        }
        return false;
    }

    /** The list or object that has just started, on one line and with its numbers as they were written. */
    private String asText(RecordField field) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JsonFile.FACTORY.createGenerator(text)) {
            int depth = 0;
            do {
                JsonToken token = depth == 0 ? tokens.currentToken() : tokens.nextToken();
                depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
                if (token.isNumeric()) {
                    out.writeNumber(tokens.getText());
                } else {
                    out.copyCurrentEvent(tokens);
                }
                if (text.getBuffer().length() > MOST_TEXT) {
                    throw new Problem(Words.quoted(field.name()) + " in " + file.label() + " holds more than "
                            + Words.size(MOST_TEXT) + " in one record. Save the file as a list of smaller records.");
                }
            } while (depth > 0);
        }
        return text.toString();
    }

    TextCopies.Learnt finish(Job job) throws IOException {
        List<RecordField> columns = root.columns(Set.copyOf(spool.filled())).toList();
        if (columns.isEmpty()) {
            throw new Problem(file.label() + " holds no records.");
        }
        List<String> names = listRows < spool.rows()
                ? columns.stream().map(RecordField::name).toList()
                : columnLists.stream()
                        .filter(list -> list.size() == root.inner.size() && !list.contains(""))
                        .findFirst()
                        .map(list -> columns.stream()
                                .map(field -> listedName(field, list))
                                .toList())
                        .orElse(List.of());
        if (ownLabels && listRows == spool.rows()) {
            nested.put(LABELS_LEFT_OUT, 1L);
        }
        return new TextCopies.Learnt(
                spool.finish(columns.stream().map(field -> field.column).toList(), names, job),
                !names.isEmpty(),
                nested,
                spool.isWhole());
    }

    private String listedName(RecordField field, List<String> names) {
        int position = List.copyOf(root.inner.keySet()).indexOf(field.path.get(0));
        return Stream.concat(Stream.of(names.get(position)), field.path.stream().skip(1))
                .collect(Collectors.joining("."));
    }
}
