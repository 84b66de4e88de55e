package wigeon.engine.render.sql;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.SyntaxTrees;
import wigeon.engine.schema.DataType;

/**
 * On Linux aarch64, DuckDB gives wrong values for a comparison of two 128-bit columns, which is what all sums are. It
 * is right where it only picks rows, as in WHERE, ON and WHEN, and against a constant. So on every platform, such a
 * comparison is made to pick rows.
 */
public final class WideComparisons {
    private static final Map<String, String> SIGNS = Map.of(
            "COMPARE_EQUAL", "=",
            "COMPARE_NOTEQUAL", "<>",
            "COMPARE_LESSTHAN", "<",
            "COMPARE_LESSTHANOREQUALTO", "<=",
            "COMPARE_GREATERTHAN", ">",
            "COMPARE_GREATERTHANOREQUALTO", ">=");
    private static final Map<String, String> OPPOSITES =
            Map.of("=", "<>", "<>", "=", "<", ">=", "<=", ">", ">", "<=", ">=", "<");
    private static final Set<String> PICKING_ROWS =
            Set.of("where_clause", "having", "qualify", "condition", "when_expr");

    private WideComparisons() {}

    static boolean strikes(DataType type) {
        return type.kind().isNumber()
                && !type.isFloating()
                && !type.equals(DataType.WHOLE)
                && type.wholeDigits() + type.places() > DataType.NARROW_DIGITS;
    }

    /** SQL for the value of a comparison. */
    static String value(String left, String sign, String right) {
        return "CASE WHEN %1$s %2$s %4$s THEN true WHEN %1$s %3$s %4$s THEN false END"
                .formatted(left, sign, OPPOSITES.get(sign), right);
    }

    /** A SELECT that someone typed, with its comparisons put right. */
    public static String steered(String select, SyntaxTrees trees) {
        return trees.rewrite(select, typed -> steered(typed, trees));
    }

    /** The syntax tree of typed SQL, with every comparison that could be struck put right. It shows no types. */
    public static JsonNode steered(JsonNode statement, SyntaxTrees trees) {
        return steered(statement, false, trees);
    }

    private static JsonNode steered(JsonNode original, boolean picksRows, SyntaxTrees trees) {
        boolean passesOn = picksRows && (original.isArray() || kind(original).equals("CONJUNCTION"));
        JsonNode node = SyntaxTrees.mapMembers(
                original, (field, member) -> steered(member, passesOn || PICKING_ROWS.contains(field), trees));
        String type = node.path("type").asText();
        List<JsonNode> parts = new ArrayList<>();
        String template = "";
        if (kind(node).equals("COMPARISON") && SIGNS.containsKey(type)) {
            parts.addAll(List.of(node.get("left"), node.get("right")));
            template = value("p0", SIGNS.get(type), "p1");
        } else if (kind(node).equals("BETWEEN")) {
            parts.addAll(List.of(node.get("input"), node.get("lower"), node.get("upper")));
            template = value("p0", ">=", "p1") + " AND " + value("p0", "<=", "p2");
        } else if (kind(node).equals("OPERATOR") && (type.equals("COMPARE_IN") || type.equals("COMPARE_NOT_IN"))) {
            node.get("children").forEach(parts::add);
            template = IntStream.range(1, parts.size())
                    .mapToObj(place -> value("p0", "=", "p" + place))
                    .collect(Collectors.joining(" OR ", type.equals("COMPARE_IN") ? "(" : "NOT (", ")"));
        }
        // IN works out values even where it picks rows.
        boolean safe = picksRows && !kind(node).equals("OPERATOR");
        if (safe || parts.stream().filter(part -> !isConstant(part)).count() < 2) {
            return node;
        }
        return trees.expression(template, parts).put("alias", node.path("alias").asText());
    }

    private static boolean isConstant(JsonNode node) {
        return kind(node).equals("CONSTANT") || (kind(node).equals("CAST") && isConstant(node.get("child")));
    }

    private static String kind(JsonNode node) {
        return node.path("class").asText();
    }
}
