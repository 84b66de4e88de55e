package wigeon.engine.render.r;

import java.util.List;
import java.util.stream.Collectors;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Plotting;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;

/** Charts in ggplot2. */
public final class Ggplot implements Plotting {
    @Override
    public String column(Column column, boolean category) {
        String name = RSyntax.name(column.name());
        if (!column.order().isEmpty()) {
            return RSyntax.call("factor", List.of(name, RSyntax.texts(column.order())));
        }
        return category && column.type() != ColumnType.TEXT ? "factor(" + name + ")" : name;
    }

    @Override
    public String label(String text) {
        return Code.quoted(text);
    }

    @Override
    public String argument(String name, String value) {
        return name + " = " + (value.equals("False") ? "FALSE" : value);
    }

    @Override
    public String call(String function, List<String> arguments) {
        return RSyntax.call(function, arguments);
    }

    @Override
    public String panels(Column column) {
        return "facet_wrap(vars(" + column(column, false) + "))";
    }

    @Override
    public String inOrder(String table, Column column, boolean reversed) {
        String values = "unique(" + table + "$" + RSyntax.name(column.name()) + ")";
        return reversed ? "rev(" + values + ")" : values;
    }

    @Override
    public List<String> ring() {
        return List.of("coord_polar(theta = \"y\")", "xlim(-0.5, 1.5)");
    }

    @Override
    public String chart(String table, Schema columns, List<Column> categories, String mapping, List<String> layers) {
        return "chart <- " + call("ggplot", List.of(table, mapping))
                + layers.stream()
                        .map(layer -> " +\n" + Code.indented(layer, "  "))
                        .collect(Collectors.joining());
    }
}
