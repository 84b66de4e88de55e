package wigeon.engine.code;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.chart.Captions;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.query.Charts;
import wigeon.engine.relation.Relation;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Pipes;
import wigeon.engine.render.script.Plotting;
import wigeon.engine.render.script.Script;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;

/** A table's chart in the grammar of graphics, called {@code chart}. It shows every category, and folds none into "Other". */
final class ChartScript {
    private static final String COLOUR = "\"#0072b2\"";
    private static final int BINS = 30;

    private final ChartSpec spec;
    private final Plotting plot;
    private final Map<Role, Column> groups;
    private final List<Column> values;
    private final boolean stacked;
    private final Map<String, String> mapping = new LinkedHashMap<>();
    private final List<Column> categories = new ArrayList<>();
    private final List<String> layers = new ArrayList<>();

    private ChartScript(ChartSpec spec, Plotting plot, ChartTable table) {
        this.spec = spec;
        this.plot = plot;
        groups = table.groups();
        values = table.values();
        stacked = (spec.has(ChartOption.STACKED) || spec.has(ChartOption.SHARES)) && table.isAdditive();
    }

    static List<Script.Line> of(ChartSpec spec, Relation result, Pipes pipes, Plotting plot) {
        boolean nested = Stream.of(Role.values())
                .flatMap(role -> spec.column(role).flatMap(result.schema()::find).stream())
                .anyMatch(column -> column.type() == ColumnType.OTHER);
        Optional<String> obstacle = Charts.misfit(spec, result.schema())
                .or(() -> Optional.of("It uses shapes or nested values.").filter(why -> nested));
        if (obstacle.isPresent()) {
            return Script.Line.of("\n" + Code.comment("The chart is left out. " + obstacle.get()), 0);
        }
        ChartTable table = ChartTable.of(result, spec);
        List<Script.Line> lines = new ArrayList<>(Script.Line.of("\n" + Code.comment("The chart"), 0));
        String name = table.rows().equals(result) ? "result" : "chart_data";
        if (!table.rows().equals(result)) {
            lines.addAll(pipes.continued(name, result, table.rows()));
            lines.add(new Script.Line("", 0));
        }
        lines.addAll(Script.Line.of(
                new ChartScript(spec, plot, table).code(name, table.rows().schema(), table.ranked()), 0));
        return lines;
    }

    private String code(String table, Schema columns, boolean ranked) {
        drawMarks();
        Column x = groups.get(Role.X);
        if (ranked && x != null) {
            layer("scale_x_discrete", "limits", plot.inOrder(table, x, spec.has(ChartOption.HORIZONTAL)));
        }
        if (spec.has(ChartOption.TREND) && x != null && x.type() != ColumnType.TEXT) {
            layer("geom_smooth", "method", "\"lm\"", "se", "False", "linetype", "\"dashed\"");
        }
        if (spec.reference() != null && spec.kind().hasValueAxis()) {
            layer("geom_hline", "yintercept", String.valueOf(spec.reference().value()), "linetype", "\"dashed\"");
        }
        Map.of(
                        ChartOption.LOG_X,
                        "scale_x_log10",
                        ChartOption.LOG_Y,
                        "scale_y_log10",
                        ChartOption.HORIZONTAL,
                        "coord_flip")
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .filter(option -> spec.has(option.getKey()))
                .forEach(option -> layer(option.getValue()));
        Optional.ofNullable(groups.get(Role.PANELS)).ifPresent(column -> {
            categories.add(column);
            layers.add(plot.panels(column));
        });
        addCaptions();
        layer(spec.kind() == ChartKind.DONUT ? "theme_void" : "theme_minimal");
        return plot.chart(table, columns, categories.stream().distinct().toList(), aes(mapping), layers);
    }

    private void drawMarks() {
        switch (spec.kind()) {
            case BAR -> amounts("geom_col", "fill", stacked ? "stack" : "dodge");
            case LINE -> amounts("geom_line", "colour", "");
            case AREA -> amounts("geom_area", "fill", stacked ? "stack" : "identity");
            case SCATTER -> {
                place(false);
                marks("geom_point", "colour", "alpha", "0.6");
            }
            case HISTOGRAM -> {
                map("x", Role.X, false);
                marks("geom_histogram", "fill", "bins", String.valueOf(BINS));
            }
            case BOX -> boxes();
            case HEAT_MAP -> {
                map("x", Role.X, false);
                map("y", Role.Y, false);
                mapping.put("fill", plot.column(values.get(0), false));
                layer("geom_tile");
            }
            case DONUT -> {
                mapping.put("x", "1");
                mapping.put("y", plot.column(values.get(0), false));
                map("fill", Role.X, true);
                layer("geom_col", "position", "\"fill\"");
                layers.addAll(plot.ring());
            }
            case MAP -> {
                map("x", Role.X, false);
                map("y", Role.Y, false);
                values.forEach(column -> mapping.put("colour", plot.column(column, false)));
                layer("geom_point");
                layer("coord_fixed");
            }
        }
    }

    private void amounts(String geometry, String paint, String position) {
        place(false);
        Column x = groups.get(Role.X);
        boolean joinsCategories = x != null && x.type() == ColumnType.TEXT;
        if (joinsCategories && spec.kind() != ChartKind.BAR) {
            Column series = groups.get(Role.COLOUR);
            mapping.put("group", series == null ? "1" : plot.column(series, true));
        }
        String placed = stacked && spec.has(ChartOption.SHARES) ? "fill" : position;
        boolean several = groups.containsKey(Role.COLOUR) || values.size() > 1;
        List<String> settings =
                new ArrayList<>(placed.isEmpty() || !several ? List.of() : List.of("position", Code.quoted(placed)));
        if (values.size() > 1 || (several && placed.equals("identity"))) {
            settings.addAll(List.of("alpha", "0.7"));
        }
        if (values.size() > 1) {
            mapping.put(paint, plot.label(values.get(0).name()));
        }
        marks(geometry, paint, settings.toArray(String[]::new));
        for (int index = 1; index < values.size(); index++) {
            boolean line = spec.kind() == ChartKind.LINE
                    || spec.further().get(index - 1).line();
            Map<String, String> own = new LinkedHashMap<>(Map.of("y", plot.column(values.get(index), false)));
            own.put(line ? "colour" : "fill", plot.label(values.get(index).name()));
            if (line && joinsCategories) {
                own.put("group", "1");
            }
            layers.add(plot.call(
                    line ? "geom_line" : geometry,
                    line ? List.of(aes(own)) : List.of(aes(own), plot.argument("alpha", "0.7"))));
        }
    }

    private void boxes() {
        place(true);
        mapping.putIfAbsent("x", plot.label(""));
        boolean points = spec.has(ChartOption.POINTS);
        marks("geom_boxplot", "colour", points ? new String[] {"outlier.alpha", "0"} : new String[0]);
        if (points && groups.containsKey(Role.COLOUR)) {
            layer(
                    "geom_point",
                    "position",
                    plot.call("position_jitterdodge", List.of()),
                    "alpha",
                    "0.4",
                    "size",
                    "0.8");
        } else if (points) {
            marks("geom_jitter", "colour", "width", "0.2", "height", "0", "alpha", "0.4", "size", "0.8");
        }
    }

    private void place(boolean category) {
        map("x", Role.X, category);
        mapping.put("y", plot.column(values.get(0), false));
    }

    private void map(String aesthetic, Role role, boolean category) {
        Column column = groups.get(role);
        if (column != null) {
            mapping.put(aesthetic, plot.column(column, category));
            if (category || !column.order().isEmpty()) {
                categories.add(column);
            }
        }
    }

    /** Marks that are painted by the column for colour, or else all alike. */
    private void marks(String geometry, String paint, String... settings) {
        map(paint, Role.COLOUR, true);
        layer(
                geometry,
                Stream.concat(
                                Stream.of(settings),
                                mapping.containsKey(paint) ? Stream.empty() : Stream.of(paint, COLOUR))
                        .toArray(String[]::new));
    }

    private void addCaptions() {
        Captions captions = spec.captions();
        Map<String, String> labels = new LinkedHashMap<>();
        Optional.ofNullable(captions.title()).ifPresent(title -> labels.put("title", title));
        Optional.ofNullable(captions.x()).or(() -> spec.column(Role.X)).ifPresent(label -> labels.put("x", label));
        Optional.ofNullable(captions.y()).ifPresent(label -> labels.put("y", label));
        Stream.of("fill", "colour")
                .filter(paint -> mapping.containsKey(paint) || values.size() > 1)
                .forEach(paint -> labels.put(
                        paint,
                        spec.column(spec.kind() == ChartKind.DONUT ? Role.X : Role.COLOUR)
                                .orElse("")));
        layer(
                "labs",
                labels.entrySet().stream()
                        .flatMap(label -> Stream.of(label.getKey(), Code.quoted(label.getValue())))
                        .toArray(String[]::new));
    }

    private String aes(Map<String, String> columns) {
        return plot.call(
                "aes",
                columns.entrySet().stream()
                        .map(each -> plot.argument(each.getKey(), each.getValue()))
                        .toList());
    }

    private void layer(String function, String... namesAndValues) {
        layers.add(plot.call(
                function,
                IntStream.range(0, namesAndValues.length / 2)
                        .mapToObj(pair -> plot.argument(namesAndValues[2 * pair], namesAndValues[2 * pair + 1]))
                        .toList()));
    }
}
