package wigeon.engine.format.json;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.job.Job;
import wigeon.engine.source.Format;

/** Finds the lists of records in a file that wraps them, as web services answer: <code>{"data": […]}</code>. */
final class RecordLists {
    /** The choice that reads such a file's outer object as the only row. */
    static final String WHOLE_FILE = "(whole file as one row)";

    static final String SECOND_ITEM = "(second item)";

    private static final Pattern COLUMN_LIST =
            Pattern.compile("(?is)(.*\\.)?(columns|cols|fields|headers?|column_?(names|headers))");
    private static final int MOST_LEVELS = 4;
    private static final int MOST_LISTS = 200;
    private static final Format.Listing NONE = new Format.Listing(List.of(), true);

    /** So many records that a first look need not seek a longer list, and does not read them all. */
    static final long LONG_LIST = 50_000;

    private RecordLists() {}

    /** The lists' names, longest list first; none if the file's own records are the rows. A list of {@code enough} records ends the search. */
    static Format.Listing in(Path file, long enough, Job job) {
        if (file.toString().matches("(?is).*\\.(jsonl|ndjson)(\\.gz)?")) {
            return NONE;
        }
        Map<String, Long> lengths = new LinkedHashMap<>();
        try (JsonFile json = new JsonFile(file, job)) {
            JsonToken first = json.tokens.nextToken();
            Visitor counting = name -> {
                long records = 0;
                while (json.tokens.nextToken() != JsonToken.END_ARRAY) {
                    records += json.tokens.currentToken().isStructStart() ? 1 : 0;
                    json.tokens.skipChildren();
                    json.step();
                    if (records == enough) {
                        throw new LongList(name);
                    }
                }
                if (records > 0 && lengths.size() < MOST_LISTS) {
                    lengths.put(name, records);
                }
            };
            if (first == JsonToken.START_OBJECT) {
                visit(json, "", 1, counting);
            } else if (first != JsonToken.START_ARRAY
                    || json.tokens.nextToken() != JsonToken.START_OBJECT
                    || !visitAfterSummary(json, counting)) {
                return NONE;
            }
            if (lengths.isEmpty() || json.tokens.nextToken() != null) {
                return NONE;
            }
        } catch (LongList found) {
            return new Format.Listing(List.of(found.name, WHOLE_FILE), false);
        } catch (IOException damaged) {
            throw JsonFile.explain(String.valueOf(file.getFileName()), file, damaged);
        }
        List<String> names = Stream.concat(
                        lengths.entrySet().stream()
                                .sorted(Comparator.<Map.Entry<String, Long>, Boolean>comparing(
                                                list -> namesColumns(list.getKey()))
                                        .thenComparing(Map.Entry.comparingByValue(Comparator.reverseOrder())))
                                .map(Map.Entry::getKey),
                        Stream.of(WHOLE_FILE))
                .toList();
        return new Format.Listing(names, true);
    }

    private static final class LongList extends RuntimeException {
        private final String name;

        LongList(String name) {
            this.name = name;
        }
    }

    /** Whether the list is called as one that describes the columns of another. */
    static boolean namesColumns(String list) {
        return COLUMN_LIST.matcher(list).matches();
    }

    /** Reads a list whose first item has just started, if that is a summary and the only other a list: {@code [{"page": 1}, […]]}. */
    static boolean visitAfterSummary(JsonFile json, Visitor visitor) throws IOException {
        json.tokens.skipChildren();
        if (json.tokens.nextToken() != JsonToken.START_ARRAY) {
            return false;
        }
        visitor.list(SECOND_ITEM);
        return json.tokens.nextToken() == JsonToken.END_ARRAY;
    }

    /** Is called at the start of a list, and must read to its end. */
    interface Visitor {
        void list(String name) throws IOException;
    }

    /** Reads the object that has just started. */
    static void visit(JsonFile json, String prefix, int level, Visitor visitor) throws IOException {
        while (json.tokens.nextToken() == JsonToken.FIELD_NAME) {
            String name = prefix + json.tokens.currentName();
            JsonToken value = json.tokens.nextToken();
            json.step();
            if (value == JsonToken.START_ARRAY) {
                visitor.list(name);
            } else if (value == JsonToken.START_OBJECT && level < MOST_LEVELS) {
                visit(json, name + ".", level + 1, visitor);
            } else {
                json.tokens.skipChildren();
            }
        }
    }
}
