package wigeon.engine.plan.guard;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.SyntaxTrees;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/**
 * DuckDB can neither cancel one call of a function nor keep its value within the memory limit. The functions whose
 * cost comes from a number, and not from the size of the data, are made to check that number first.
 */
final class SizeLimits {
    private static final int LONGEST_VALUE = 100_000;
    private static final int MOST_COMPARED_CHARACTERS = 1_000;
    private static final String LENGTH = "length(CAST(p%d AS VARCHAR))";
    private static final String NUMBER = "TRY_CAST(CAST(p%d AS VARCHAR) AS DOUBLE)";

    /** SQL for the condition under which a call with these arguments is refused, and the reason. */
    private record Limit(String exceeded, String reason) {}

    private SizeLimits() {}

    static JsonNode enforced(JsonNode original, SyntaxTrees trees) {
        // As a table, a range is streamed and can be cancelled.
        JsonNode node = SyntaxTrees.mapMembers(
                original,
                (field, member) -> field.equals("function")
                        ? SyntaxTrees.mapMembers(member, (inner, part) -> enforced(part, trees))
                        : enforced(member, trees));
        JsonNode arguments = node.path("arguments");
        if (!node.path("class").asText().equals("FUNCTION") || arguments.isEmpty()) {
            return node;
        }
        List<JsonNode> parts = new ArrayList<>();
        receiver(node).ifPresent(parts::add);
        arguments.forEach(argument -> parts.add(argument.get("expression")));
        String name = node.path("function_name").asText().toLowerCase(Locale.ROOT);
        limit(name, parts.size()).ifPresent(limit -> {
            int checked = parts.size() - arguments.size();
            String refusal = Sql.text("In a SQL step, " + name + " " + limit.reason() + ".");
            ((ObjectNode) arguments.get(0))
                    .set(
                            "expression",
                            trees.expression(
                                    "CASE WHEN " + limit.exceeded() + " THEN error(" + refusal + ") ELSE p" + checked
                                            + " END",
                                    parts));
        });
        return node;
    }

    /** In {@code text.repeat(3)}, the first argument stands where a schema's name would. */
    private static Optional<JsonNode> receiver(JsonNode call) {
        String schema = call.path("schema").asText();
        if (schema.isEmpty() || schema.equalsIgnoreCase("main")) {
            return Optional.empty();
        }
        ArrayNode names = call.at("/qualified_name/path").deepCopy();
        names.remove(names.size() - 1);
        return Optional.of(names.objectNode()
                .put("class", "COLUMN_REF")
                .put("type", "COLUMN_REF")
                .set("column_names", names));
    }

    private static Optional<Limit> limit(String function, int arguments) {
        if (arguments < 2 && !function.equals("range") && !function.equals("generate_series")) {
            return Optional.empty();
        }
        return switch (function) {
            case "repeat" -> size(LENGTH.formatted(0) + " * " + NUMBER.formatted(1));
            case "lpad", "rpad", "bitstring", "list_resize", "array_resize" -> size(NUMBER.formatted(1));
            case "printf" -> size(width("%[^a-zA-Z%]*", "%[^a-zA-Z%]*\\*", arguments));
            case "format" -> size(width("\\{[^}]*", "\\{[^}]*\\{", arguments));
            case "range", "generate_series" ->
                size(
                        arguments == 1
                                ? NUMBER.formatted(0)
                                : "(" + NUMBER.formatted(1) + " - " + NUMBER.formatted(0) + ")"
                                        + (arguments > 2 ? " / " + NUMBER.formatted(2) : ""));
            case "levenshtein", "editdist3", "damerau_levenshtein", "jaro_similarity", "jaro_winkler_similarity" ->
                Optional.of(new Limit(
                        LENGTH.formatted(0) + " * " + LENGTH.formatted(1) + " > "
                                + MOST_COMPARED_CHARACTERS * MOST_COMPARED_CHARACTERS,
                        "can compare texts of about " + Words.count(MOST_COMPARED_CHARACTERS, "character")
                                + " at most"));
            default -> Optional.empty();
        };
    }

    /** The largest width that a format spells out after {@code opening}, or takes from a value where it has {@code star}. */
    private static String width(String opening, String star, int arguments) {
        String values = IntStream.range(1, arguments)
                .mapToObj(place -> "abs(" + NUMBER.formatted(place) + ")")
                .collect(Collectors.joining(", "));
        return "greatest(list_max(CAST(regexp_extract_all(p0, " + Sql.text(opening + "?(\\d{6,})")
                + ", 1) AS DOUBLE[])), CASE WHEN regexp_matches(p0, " + Sql.text(star) + ") THEN greatest(" + values
                + ") END)";
    }

    private static Optional<Limit> size(String size) {
        return Optional.of(new Limit(
                size + " > " + LONGEST_VALUE,
                "can make a value of " + Words.number(LONGEST_VALUE) + " characters or items at most"));
    }
}
