package wigeon.engine.render.python;

import java.util.List;
import java.util.stream.Collectors;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Plotting;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;

/** Charts in plotnine, which draws from pandas. */
public final class Plotnine implements Plotting {
    @Override
    public String column(Column column, boolean category) {
        return Code.quoted(column.name());
    }

    @Override
    public String label(String text) {
        return Code.quoted(Code.quoted(text));
    }

    @Override
    public String argument(String name, String value) {
        return name.replace('.', '_') + "=" + value;
    }

    @Override
    public String call(String function, List<String> arguments) {
        return PythonSyntax.call("p9." + function, arguments);
    }

    @Override
    public String panels(Column column) {
        return "p9.facet_wrap([" + Code.quoted(column.name()) + "])";
    }

    @Override
    public String inOrder(String table, Column column, boolean reversed) {
        return table + "[" + Code.quoted(column.name()) + "].unique(maintain_order=True).to_list()"
                + (reversed ? "[::-1]" : "");
    }

    @Override
    public List<String> ring() {
        return List.of();
    }

    @Override
    public String chart(String table, Schema columns, List<Column> categories, String mapping, List<String> layers) {
        boolean huge = columns.columns().stream()
                .anyMatch(column -> column.type() == ColumnType.WHOLE_NUMBER
                        && !column.dataType().fitsWhole());
        String named = categories.stream()
                .filter(column -> !column.order().isEmpty())
                .map(column -> ".cast({" + Code.quoted(column.name()) + ": pl.Enum("
                        + PythonSyntax.texts(column.order()) + ")})")
                .collect(Collectors.joining());
        List<String> numbered = categories.stream()
                .filter(column -> column.type() != ColumnType.TEXT)
                .map(column -> Code.quoted(column.name()) + ": \"category\"")
                .toList();
        String data = table + (huge ? ".cast({pl.Int128: pl.Float64})" : "") + named + ".to_pandas()"
                + (numbered.isEmpty() ? "" : ".astype(" + PythonSyntax.dictionary(numbered) + ")");
        return "chart = (\n"
                + Code.indented(
                        call("ggplot", List.of(data, mapping))
                                + layers.stream().map(layer -> "\n+ " + layer).collect(Collectors.joining()),
                        "    ")
                + "\n)";
    }
}
