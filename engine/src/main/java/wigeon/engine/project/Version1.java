package wigeon.engine.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import wigeon.engine.formula.Token;

/**
 * Migrates a project of version 1, which is one table. Four of its functions had Excel's names but other answers, so its formulas are
 * rewritten to give the answers that they gave.
 */
final class Version1 {
    private static final Map<String, String> RENAMED =
            Map.of("DATE", "EXACTDATE", "TRIM", "TIDYSPACES", "PROPER", "TITLECASE");

    private static final Set<String> CHANGES = Set.of("clean_text", "replace_text", "change_type", "fill_missing");

    private Version1() {}

    static void migrate(ObjectNode project) {
        for (JsonNode recipe : project.findParents("formula")) {
            if (recipe.get("formula").isTextual()) {
                ((ObjectNode) recipe)
                        .put("formula", rewritten(recipe.get("formula").asText()));
            }
        }
        for (JsonNode step : project.path("steps")) {
            migrateRecipe(step);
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

    /** Four kinds of new column became a step on any number of columns, and a split's part became an extract. */
    private static void migrateRecipe(JsonNode entry) {
        if (entry.has("kept")) {
            migrateRecipe(entry.get("kept"));
        }
        if (!(entry instanceof ObjectNode step) || !(step.path("from") instanceof ObjectNode recipe)) {
            return;
        }
        String kind = recipe.path("kind").asText();
        if (kind.equals("split_text")) {
            recipe.put("kind", "extract_text").put("piece", "part").set("mark", recipe.remove("separator"));
        } else if (CHANGES.contains(kind)
                && recipe.path("column").isTextual()
                && step.path("name").isTextual()) {
            JsonNode column = recipe.remove("column");
            JsonNode name = step.remove("name");
            step.put("step", "change_columns").set("change", step.remove("from"));
            step.putArray("columns").addAll(column.asText().isEmpty() ? List.of() : List.of(column));
            if (!name.equals(column)) {
                step.set("into", name);
            }
        }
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
