package wigeon.engine.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Map;
import wigeon.engine.formula.Token;

/**
 * Migrates a project of version 1, which is one table. Four of its functions had Excel's names but other answers, so its formulas are
 * rewritten to give the answers that they gave.
 */
final class Version1 {
    private static final Map<String, String> RENAMED =
            Map.of("DATE", "EXACTDATE", "TRIM", "TIDYSPACES", "PROPER", "TITLECASE");

    private Version1() {}

    static void migrate(ObjectNode project) {
        for (JsonNode recipe : project.findParents("formula")) {
            if (recipe.get("formula").isTextual()) {
                ((ObjectNode) recipe)
                        .put("formula", rewritten(recipe.get("formula").asText()));
            }
        }
        ObjectNode table = project.objectNode();
        String path = project.path("source").path("paths").path(0).asText();
        table.put("name", ProjectTable.stem(path.substring(path.lastIndexOf('/') + 1)));
        Map.of("source", "start", "steps", "steps", "chart", "chart").forEach((old, field) -> {
            if (project.has(old)) {
                table.set(field, project.remove(old));
            }
        });
        project.putArray("tables").add(table);
    }

    private static String rewritten(String formula) {
        StringBuilder result = new StringBuilder();
        Deque<String> open = new ArrayDeque<>();
        String function = "";
        int copied = 0;
        for (Token token : Token.split(formula)) {
            String text = formula.substring(token.start(), token.end());
            if (token.is("(")) {
                open.push(function);
            } else if (token.is(",") && !open.isEmpty()) {
                // A WEEKDAY that names its type already is left as it is.
                open.pop();
                open.push("");
            } else if (token.is(")") && "WEEKDAY".equals(open.poll())) {
                text = ", 2)";
            }
            function = token.kind() == Token.Kind.FUNCTION ? token.value().toUpperCase(Locale.ROOT) : "";
            result.append(formula, copied, token.start()).append(RENAMED.getOrDefault(function, text));
            copied = token.end();
        }
        return result.append(formula, copied, formula.length()).toString();
    }
}
