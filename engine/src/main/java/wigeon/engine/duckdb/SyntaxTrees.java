package wigeon.engine.duckdb;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.sql.Sql;

/** Has DuckDB turn SQL into its syntax tree, and a tree back into SQL. Neither runs anything. */
public final class SyntaxTrees {
    private static final int MOST_CHARACTERS = 5_000_000;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Database database;
    private final Job job;
    private final Map<String, JsonNode> templates = new HashMap<>();

    public SyntaxTrees(Database database, Job job) {
        this.database = database;
        this.job = job;
    }

    /** The statements, or the parser's error, as {@code json_serialize_sql} gives them. */
    public JsonNode parse(String sql) {
        try {
            return JSON.readTree(answer("json_serialize_sql(" + Sql.text(sql) + ", skip_null := true)"));
        } catch (JsonProcessingException failure) {
            throw tooDeep(failure);
        }
    }

    /** The SELECT with its tree changed; as it was typed if that changes nothing, or if it has no tree. */
    public String rewrite(String select, UnaryOperator<JsonNode> change) {
        JsonNode typed = parse(select);
        return change.apply(typed).equals(typed) ? select : print(change.apply(named(typed, change)));
    }

    /** A column without a name is called after its expression, and keeps that name though the expression changes. */
    private JsonNode named(JsonNode original, UnaryOperator<JsonNode> change) {
        JsonNode node = mapMembers(original, (field, member) -> named(member, change));
        for (JsonNode item : node.path("select_list")) {
            if (item.path("alias").asText().isEmpty()
                    && !item.findValuesAsText("class").contains("STAR")
                    && !change.apply(item).equals(item)) {
                ((ObjectNode) item).put("alias", printExpression(item));
            }
        }
        return node;
    }

    private String print(JsonNode statements) {
        return answer("json_deserialize_sql(" + Sql.text(statements.toString()) + ")");
    }

    private String printExpression(JsonNode expression) {
        JsonNode statements = parse("SELECT 1");
        ((ArrayNode) statements.at("/statements/0/node/select_list")).set(0, expression);
        return print(statements).substring("SELECT ".length());
    }

    /** The tree of an expression in which {@code p0}, {@code p1} and so on stand for the given parts. */
    public ObjectNode expression(String template, List<JsonNode> parts) {
        JsonNode tree = templates.computeIfAbsent(
                template, text -> parse("SELECT " + text).at("/statements/0/node/select_list/0"));
        ObjectNode filled = (ObjectNode) filled(tree, parts);
        // A part that stands twice doubles at each level of nesting.
        if (filled.toString().length() > MOST_CHARACTERS) {
            throw tooDeep(null);
        }
        return filled;
    }

    /** A copy of an object or array, with each member changed. The function is given its field's name too. */
    public static JsonNode mapMembers(JsonNode node, BiFunction<String, JsonNode, JsonNode> change) {
        if (node.isArray()) {
            ArrayNode copy = JSON.createArrayNode();
            node.forEach(element -> copy.add(change.apply("", element)));
            return copy;
        }
        if (!node.isObject()) {
            return node;
        }
        ObjectNode copy = JSON.createObjectNode();
        node.properties().forEach(field -> copy.set(field.getKey(), change.apply(field.getKey(), field.getValue())));
        return copy;
    }

    private static JsonNode filled(JsonNode node, List<JsonNode> parts) {
        return node.path("class").asText().equals("COLUMN_REF")
                ? parts.get(Integer.parseInt(node.at("/column_names/0").asText().substring(1)))
                : mapMembers(node, (field, member) -> filled(member, parts));
    }

    private String answer(String call) {
        return database.rows(job, "SELECT " + call).get(0).text(0);
    }

    private static Problem tooDeep(@Nullable Throwable cause) {
        return new Problem("This SQL is nested too deeply. Split it over several steps.", cause);
    }
}
