package wigeon.engine.plan.guard;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.SyntaxTrees;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;

/** A statement as DuckDB parses it. Only known kinds of query and table pass, so what a new DuckDB adds is refused. */
final class SelectTree {
    private static final Set<String> QUERIES = Set.of("SELECT_NODE", "SET_OPERATION_NODE", "RECURSIVE_CTE_NODE");
    private static final Set<String> TABLES =
            Set.of("BASE_TABLE", "JOIN", "SUBQUERY", "EXPRESSION_LIST", "EMPTY", "TABLE_FUNCTION", "PIVOT");
    private static final Set<String> TABLE_FUNCTIONS = Set.of("range", "generate_series", "unnest");

    /** Functions with side effects or answers from outside the data, and the macros that call them. */
    private static final String FORBIDDEN = """
            WITH RECURSIVE known AS (SELECT * FROM duckdb_functions() WHERE function_type IN ('scalar', 'macro')),
            bad(name) AS (
              SELECT function_name FROM known
              WHERE function_name <> 'error' AND (has_side_effects OR stability <> 'CONSISTENT'
                OR regexp_matches(function_name, '^(pg_|duckdb_|current_|__|getenv|json_(de)?serialize|json_execute)')
                OR regexp_matches(macro_definition, '(?i)\\bselect\\b.*\\bfrom\\s+(duckdb|pragma)_|\\bcurrent_'))
              UNION
              SELECT function_name FROM known, bad WHERE regexp_matches(macro_definition, '\\b' || name || '"?\\('))
            SELECT lower(name) FROM bad""";

    private static final AtomicReference<@Nullable Set<String>> FORBIDDEN_NAMES = new AtomicReference<>();

    private final JsonNode root;
    private final Set<String> forbidden;

    private SelectTree(JsonNode root, Set<String> forbidden) {
        this.root = root;
        this.forbidden = forbidden;
    }

    static SelectTree parse(String sql, Database database, Job job) {
        JsonNode tree = new SyntaxTrees(database, job).parse(sql);
        if (tree.path("error_type").asText().equals("parser")) {
            throw new Problem("This SQL cannot be read: "
                    + tree.path("error_message").asText().lines().findFirst().orElse("") + ".");
        }
        if (tree.path("error").asBoolean() || tree.path("statements").size() != 1) {
            throw notOneSelect();
        }
        Set<String> forbidden = FORBIDDEN_NAMES.get();
        if (forbidden == null) {
            forbidden = database.rows(job, FORBIDDEN).stream()
                    .map(row -> row.text(0))
                    .collect(Collectors.toSet());
            FORBIDDEN_NAMES.set(forbidden);
        }
        return new SelectTree(tree.path("statements").path(0).path("node"), forbidden);
    }

    void requireHarmless() {
        check(root, Set.of("previous"));
    }

    boolean sorts() {
        return StreamSupport.stream(root.path("modifiers").spliterator(), false)
                .anyMatch(modifier -> !modifier.path("orders").isEmpty());
    }

    /** Whether it only picks rows and works out values from each. A total without groups is one row, so it counts. */
    boolean rowByRow() {
        List<String> types = root.findValuesAsText("type");
        return types.stream().filter(type -> type.endsWith("_NODE")).count() == 1
                && root.findValuesAsText("class").stream().noneMatch("WINDOW"::equals)
                && Stream.of("JOIN", "PIVOT", "DISTINCT_MODIFIER", "COMPARE_IN", "COMPARE_NOT_IN")
                        .noneMatch(types::contains)
                && root.path("group_expressions").isEmpty()
                && root.path("aggregate_handling").asText().equals("STANDARD_HANDLING")
                && root.path("sample").isMissingNode()
                && !sorts();
    }

    /** A table of the statement's own counts only where SQL would find it; elsewhere its name could be a file's. */
    private void check(JsonNode node, Set<String> visible) {
        Set<String> tables = node.has("cte_map") ? withOwnTables(node, visible) : visible;
        String type = node.path("type").asText();
        if (node.has("cte_map") && !QUERIES.contains(type)) {
            throw notOneSelect();
        }
        if (node.has("function_name") && forbidden.contains(lower(node.path("function_name")))) {
            throw new Problem("The function " + node.path("function_name").asText()
                    + " cannot be used here: its answer does not come from your data alone.");
        }
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            boolean isTable = field.getKey().equals("from_table")
                    || (!node.has("class")
                            && !node.has("cte_map")
                            && Set.of("left", "right", "source").contains(field.getKey()));
            if (isTable) {
                checkTable(field.getValue(), tables);
            }
            boolean recursive =
                    type.equals("RECURSIVE_CTE_NODE") && field.getKey().equals("right");
            if (!field.getKey().equals("cte_map")) {
                check(field.getValue(), recursive ? with(tables, node.path("cte_name")) : tables);
            }
        }
        if (node.isArray()) {
            node.forEach(element -> check(element, tables));
        }
    }

    private Set<String> withOwnTables(JsonNode query, Set<String> outer) {
        Set<String> tables = outer;
        for (JsonNode entry : query.path("cte_map").path("map")) {
            check(entry.path("value"), tables);
            tables = with(tables, entry.path("key"));
        }
        return tables;
    }

    private static Set<String> with(Set<String> tables, JsonNode name) {
        if (!name.asText().matches("\\w+")) {
            throw new Problem("Name each WITH table with only the letters a to z, digits and underscores.");
        }
        return Stream.concat(tables.stream(), Stream.of(lower(name))).collect(Collectors.toSet());
    }

    private static void checkTable(JsonNode table, Set<String> tables) {
        String type = table.path("type").asText();
        JsonNode named = type.equals("TABLE_FUNCTION") ? table.path("function") : table;
        JsonNode path = named.path("qualified_name").path("path");
        boolean allowed = switch (type) {
            case "BASE_TABLE" ->
                path.size() == 1 && path.path(0).asText().matches("\\w+") && tables.contains(lower(path.path(0)));
            case "TABLE_FUNCTION" -> path.size() == 1 && TABLE_FUNCTIONS.contains(lower(path.path(0)));
            default -> TABLES.contains(type);
        };
        if (!allowed) {
            throw new Problem(
                    "A SQL step can read only the table “previous”, which holds the rows of the step before. To bring in other data, add a Join or Append step.");
        }
    }

    private static String lower(JsonNode text) {
        return text.asText().toLowerCase(Locale.ROOT);
    }

    private static Problem notOneSelect() {
        return new Problem("A SQL step must be one SELECT. It cannot change data, settings or files.");
    }
}
