package wigeon.engine.render.sql;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.Output;
import wigeon.engine.sql.Sql;

/**
 * DuckDB moves a filter towards the data by putting each computed column's expression in place of its name. Where step
 * after step names the last one's column twice, the filter doubles with each, and that planning cannot be cancelled. So
 * a column that has grown large in this way is fenced with {@code random}, past which no filter is moved.
 */
final class InlinedColumns {
    private static final int MOST_COPIES = 200;

    /** By name, how often the data's columns would stand in each computed one. */
    private final Map<String, Long> copies = new HashMap<>();

    /** Takes in the items for one more step's columns, and fences those that need it. */
    List<SelectItem> fenced(List<Output> outputs, List<SelectItem> items) {
        Map<String, Long> made = new HashMap<>();
        List<SelectItem> fenced = new ArrayList<>(items);
        for (int place = 0; place < items.size(); place++) {
            SelectItem item = items.get(place);
            if (item.isUntouched()) {
                continue;
            }
            List<String> used = outputs.get(place)
                    .value()
                    .parts(Reference.class)
                    .map(reference -> reference.column().name())
                    .distinct()
                    .toList();
            long count = used.stream()
                    .mapToLong(name -> copies.getOrDefault(name, 1L) * mentions(name, item))
                    .sum();
            boolean fence = count > MOST_COPIES
                    && item.copied() == null
                    && used.stream().anyMatch(copies::containsKey);
            made.put(item.name(), fence ? 1 : count);
            if (fence) {
                fenced.set(
                        place,
                        new SelectItem(
                                item.column(),
                                "CASE WHEN random() >= 0 THEN " + item.value() + " END",
                                null,
                                item.suspect()));
            }
        }
        copies.putAll(made);
        return fenced;
    }

    /** At least as many as there are. The tree cannot tell, since the SQL for one operation may repeat an argument. */
    private static int mentions(String column, SelectItem item) {
        String name = Sql.name(column);
        return (item.value().length() - item.value().replace(name, "").length()) / name.length();
    }
}
