package wigeon.engine.render.python;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.UnnestNode;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Demand;
import wigeon.engine.render.script.Expressions;
import wigeon.engine.render.script.Facts;
import wigeon.engine.render.script.Helpers;
import wigeon.engine.render.script.Inexpressible;
import wigeon.engine.render.script.Pipe;
import wigeon.engine.render.script.Script;
import wigeon.engine.render.script.Verbs;
import wigeon.engine.render.script.WideTable;
import wigeon.engine.render.script.reading.ReadCall;
import wigeon.engine.render.script.reading.ReaderAbilities;
import wigeon.engine.schema.Column;

/** The methods of Polars' lazy frames. */
public final class PythonVerbs implements Verbs {
    private static final Helpers HELPERS = new Helpers(PythonVerbs.class, "helpers.py");
    private static final String INDENT = "    ";
    /** Each import, and the functions by which a script is known to need it. */
    private static final List<Map.Entry<String, String>> IMPORTS = List.of(
            Map.entry("import json", "json\\..*"),
            Map.entry("import re", "re\\..*"),
            Map.entry("from datetime import date, datetime, time", "date|datetime|time"),
            Map.entry("from glob import glob", "glob"),
            Map.entry("from pathlib import Path", "Path"),
            Map.entry("import plotnine as p9", "p9\\..*"));

    private static final Set<String> BUILT_IN = Set.of(
            "pl",
            "p9",
            "json",
            "re",
            "date",
            "datetime",
            "time",
            "glob",
            "path",
            "result",
            "chart",
            "chart_data",
            "name",
            "rows",
            "str",
            "int",
            "float",
            "list",
            "dict",
            "len",
            "range",
            "repr",
            "sorted",
            "enumerate",
            "isinstance",
            "print");

    private final PythonExpressions polars = new PythonExpressions();
    private final PythonReader reader = new PythonReader();

    @Override
    public String language() {
        return "Python";
    }

    @Override
    public String preamble(String code) {
        String helpers = HELPERS.usedBy(code);
        return Helpers.needed(IMPORTS, code + helpers)
                        .map(module -> module + "\n")
                        .collect(Collectors.joining())
                + "import polars as pl\n"
                + helpers;
    }

    @Override
    public Facts facts() {
        return polars.facts;
    }

    @Override
    public Set<String> reserved() {
        return Stream.of(HELPERS.names(), PythonSyntax.KEYWORDS, BUILT_IN)
                .flatMap(Set::stream)
                .collect(Collectors.toSet());
    }

    @Override
    public ReaderAbilities reader() {
        return reader;
    }

    @Override
    public List<String> read(ReadCall reading, Demand demand) {
        return reader.read(reading);
    }

    @Override
    public List<String> filter(Expression test) {
        return List.of(PythonSyntax.call(
                ".filter",
                Expressions.conjuncts(test).stream().map(polars::text).toList()));
    }

    @Override
    public List<String> mutate(List<Output> outputs) {
        return List.of(PythonSyntax.call(".with_columns", assigned(outputs)));
    }

    /** Names can be given as keywords only if all of them can, since keywords come last. */
    private List<String> assigned(List<Output> outputs) {
        boolean keywords = outputs.stream()
                .allMatch(output -> output.name().matches("[A-Za-z]\\w*")
                        && !output.name().equals("self")
                        && !PythonSyntax.KEYWORDS.contains(output.name()));
        return outputs.stream()
                .map(output -> keywords
                        ? output.name() + "=" + polars.text(output.value())
                        : polars.fill(
                                        "$1.alias($2)",
                                        polars.value(output.value()),
                                        Code.closed(PythonSyntax.name(output.name())))
                                .text())
                .toList();
    }

    @Override
    public String select(List<Output> copies) {
        return PythonSyntax.call(
                ".select",
                copies.stream()
                        .map(copy -> copy.isUntouched()
                                ? PythonSyntax.name(copy.name())
                                : polars.text(copy.value()) + ".alias(" + PythonSyntax.name(copy.name()) + ")")
                        .toList());
    }

    @Override
    public String rename(List<Output> copies) {
        return ".rename("
                + PythonSyntax.dictionary(copies.stream()
                        .map(copy -> PythonSyntax.name(
                                        copy.copied().orElseThrow().name()) + ": " + PythonSyntax.name(copy.name()))
                        .toList())
                + ")";
    }

    @Override
    public String drop(List<String> names) {
        return PythonSyntax.call(".drop", names.stream().map(PythonSyntax::name).toList());
    }

    @Override
    public List<String> summarise(List<Column> keys, List<Output> figures, boolean ordered) {
        if (keys.isEmpty()) {
            return List.of(PythonSyntax.call(".select", assigned(figures)));
        }
        List<String> verbs = new ArrayList<>(List.of(
                PythonSyntax.call(".group_by", PythonSyntax.names(keys)),
                PythonSyntax.call(".agg", assigned(figures))));
        if (ordered) {
            verbs.add(sorted(OrderKey.ascending(keys), "nulls_last=True"));
        }
        return verbs;
    }

    @Override
    public String sort(List<OrderKey> keys) {
        return sorted(keys, "nulls_last=True, maintain_order=True");
    }

    private String sorted(List<OrderKey> keys, String settings) {
        return PythonSyntax.call(
                ".sort",
                Stream.concat(polars.sortArguments(keys).stream(), Stream.of(settings))
                        .toList());
    }

    @Override
    public List<String> limit(long count, List<Column> groups, boolean everyColumn) {
        if (groups.isEmpty()) {
            return List.of(".head(" + count + ")");
        }
        return List.of(
                count == 1
                        ? ".unique(" + (everyColumn ? "" : PythonSyntax.list(PythonSyntax.names(groups)) + ", ")
                                + "keep=\"first\", maintain_order=True)"
                        : ".filter(pl.int_range(pl.len())" + PythonSyntax.call(".over", PythonSyntax.names(groups))
                                + " < " + count + ")");
    }

    @Override
    public String sample(long count, long salt) {
        return ".filter(sampled(" + count + ", salt=" + Long.toUnsignedString(salt) + "))";
    }

    @Override
    public String join(JoinNode.Kind kind, String other, List<String> keys) {
        List<String> arguments = new ArrayList<>(List.of(
                other,
                "on=" + (keys.size() == 1 ? PythonSyntax.name(keys.get(0)) : PythonSyntax.texts(keys)),
                "how=" + Code.quoted(kind.name().toLowerCase(Locale.ROOT))));
        if (kind == JoinNode.Kind.FULL) {
            arguments.add("coalesce=True");
        }
        arguments.add("maintain_order=" + (kind.multiplies() ? "\"left_right\"" : "\"left\""));
        return PythonSyntax.call(".join", arguments);
    }

    @Override
    public String append(List<String> others) {
        return PythonSyntax.call(
                ".pipe",
                List.of("lambda rows: "
                        + PythonSyntax.call(
                                "pl.concat",
                                List.of(
                                        PythonSyntax.list(Stream.concat(Stream.of("rows"), others.stream())
                                                .toList()),
                                        "how=\"vertical_relaxed\""))));
    }

    /** Polars stacks whole columns, so the rows are put back in their order. */
    @Override
    public List<String> unpivot(
            List<String> kept, List<String> stacked, String namesTo, String valuesTo, String spare) {
        return List.of(
                ".with_row_index(" + Code.quoted(spare) + ")",
                PythonSyntax.call(
                        ".unpivot",
                        List.of(
                                PythonSyntax.list(
                                        stacked.stream().map(PythonSyntax::name).toList()),
                                "index="
                                        + PythonSyntax.list(Stream.concat(Stream.of(spare), kept.stream())
                                                .map(PythonSyntax::name)
                                                .toList()),
                                "variable_name=" + Code.quoted(namesTo),
                                "value_name=" + Code.quoted(valuesTo))),
                ".sort(" + Code.quoted(spare) + ", maintain_order=True)",
                drop(List.of(spare)));
    }

    @Override
    public List<String> widen(WideTable table) {
        String pivot = PythonSyntax.call(
                ".pivot",
                List.of(
                        PythonSyntax.name(table.heading().name()),
                        "on_columns="
                                + PythonSyntax.list(table.values().stream()
                                        .map(value -> polars.value(value).text())
                                        .toList()),
                        "index=" + PythonSyntax.list(PythonSyntax.names(table.keys())),
                        "values=" + PythonSyntax.name(table.cell().name())));
        String cells = PythonSyntax.call(
                "pl.col", table.names().stream().map(PythonSyntax::name).toList());
        return table.counts()
                ? List.of(pivot, PythonSyntax.call(".with_columns", List.of(cells + ".fill_null(0)")))
                : List.of(pivot);
    }

    @Override
    public List<String> repeat(Column times, String counter) {
        return List.of(
                ".with_columns(pl.int_ranges(" + polars.text(new Reference(times)) + ").alias("
                        + PythonSyntax.name(counter) + "))",
                ".explode(" + PythonSyntax.name(counter) + ", empty_as_null=False)");
    }

    @Override
    public List<String> unnest(UnnestNode node) {
        String column = polars.text(new Reference(node.column()));
        String rows = ".explode(" + PythonSyntax.name(node.column().name()) + ", empty_as_null=True)";
        String settling = PythonReader.settling(node.item().dataType());
        return switch (node.items()) {
            case LIST -> settling.isEmpty() ? List.of(rows) : List.of(rows, ".with_columns(" + column + settling + ")");
            case PARTS ->
                List.of(".with_columns(split_parts(" + column + ", " + Code.quoted(node.separator()) + "))", rows);
            case JSON_LIST -> List.of(".with_columns(json_items(" + column + "))", rows);
            case JSON_NAMES -> throw Inexpressible.of(node.items());
        };
    }

    @Override
    public String inline(String start, List<String> verbs) {
        String line = start + String.join("", verbs);
        return line.length() <= 70
                ? line
                : start + verbs.stream().map(verb -> "\n" + verb).collect(Collectors.joining());
    }

    @Override
    public List<Script.Line> define(String name, Pipe pipe, boolean last) {
        if (pipe.links().isEmpty()) {
            return Script.Line.of(name + " = " + pipe.start() + (last ? ".collect()" : ""), 0);
        }
        List<Script.Line> lines =
                new ArrayList<>(Script.Line.of(name + " = (\n" + Code.indented(pipe.start(), INDENT), 0));
        pipe.links().forEach(link -> lines.addAll(Script.Line.of(Code.indented(link.text(), INDENT), link.step())));
        lines.addAll(Script.Line.of((last ? INDENT + ".collect()\n" : "") + ")", 0));
        return lines;
    }

    @Override
    public String resumed(String name) {
        return name + ".lazy()";
    }
}
