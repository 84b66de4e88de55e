package wigeon.engine.render.r;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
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
import wigeon.engine.schema.ColumnType;

/** dplyr's and tidyr's verbs, as versions from 1.0 on have them. */
public final class RVerbs implements Verbs {
    private static final Helpers HELPERS = new Helpers(RVerbs.class, "helpers.R");
    /** Each package, and the functions by which a script is known to need it. */
    private static final List<Map.Entry<String, String>> PACKAGES = List.of(
            Map.entry("readr", "read_csv|read_delim"),
            Map.entry("arrow, warn.conflicts = FALSE", "open_dataset|read_parquet|read_feather"),
            Map.entry("tidyr", "pivot_longer|pivot_wider|unchop|uncount"),
            Map.entry("stringr", "str_\\w+"),
            Map.entry(
                    "lubridate, warn.conflicts = FALSE",
                    "as_date|as_datetime|with_tz|force_tz|floor_date|fast_strptime|make_date|year|quarter|month|isoweek|[wy]?day|days|months|hour|minute|second|pm"),
            Map.entry("ggplot2", "ggplot"));

    private final RExpressions r = new RExpressions();
    private final RReader reader = new RReader(r);
    private final Predicate<Relation> hasRows;

    public RVerbs(Predicate<Relation> hasRows) {
        this.hasRows = hasRows;
    }

    @Override
    public String language() {
        return "R";
    }

    @Override
    public String preamble(String code) {
        String helpers = HELPERS.usedBy(code);
        List<String> lines = new ArrayList<>(List.of("library(dplyr, warn.conflicts = FALSE)"));
        Helpers.needed(PACKAGES, code + helpers).forEach(library -> lines.add("library(" + library + ")"));
        if (code.lines()
                .filter(line -> !line.strip().startsWith("#"))
                .flatMapToInt(String::chars)
                .anyMatch(character -> character > 127)) {
            lines.add("if (!l10n_info()$`UTF-8`) invisible(Sys.setlocale(\"LC_CTYPE\", \"C.UTF-8\"))");
        }
        return String.join("\n", lines) + "\n" + helpers;
    }

    @Override
    public Facts facts() {
        return r.facts;
    }

    @Override
    public Set<String> reserved() {
        return Stream.of(HELPERS.names(), RSyntax.KEYWORDS, Set.of("result", "chart", "chart_data", "file", "letters"))
                .flatMap(Set::stream)
                .collect(Collectors.toSet());
    }

    @Override
    public ReaderAbilities reader() {
        return reader;
    }

    @Override
    public void requireHeld(ScanNode data, Column column) {
        FineTimes.refuse(data, column, hasRows);
    }

    @Override
    public List<String> read(ReadCall reading, Demand demand) {
        return reader.read(reading, demand);
    }

    @Override
    public List<String> filter(Expression test) {
        return List.of(RSyntax.call(
                "filter",
                Expressions.conjuncts(test).stream()
                        .map(each -> r.test(each).text())
                        .toList()));
    }

    @Override
    public List<String> mutate(List<Output> outputs) {
        List<Column> groups = outputs.stream()
                .flatMap(output -> output.value().parts(Window.class))
                .findFirst()
                .map(Window::groups)
                .orElse(List.of());
        return grouped(groups, RSyntax.call("mutate", assigned(outputs)));
    }

    private static List<String> grouped(List<Column> groups, String verb) {
        return groups.isEmpty()
                ? List.of(verb)
                : List.of(RSyntax.call("group_by", RSyntax.names(groups)), verb, "ungroup()");
    }

    private List<String> assigned(List<Output> outputs) {
        return outputs.stream()
                .map(output -> (output.isUntouched() ? "" : RSyntax.name(output.name()) + " = ")
                        + r.identity(output.value()).text())
                .toList();
    }

    @Override
    public String select(List<Output> copies) {
        return RSyntax.call("select", assigned(copies));
    }

    @Override
    public String rename(List<Output> copies) {
        return RSyntax.call("rename", assigned(copies));
    }

    @Override
    public String drop(List<String> names) {
        return RSyntax.call(
                "select", names.stream().map(name -> "-" + RSyntax.name(name)).toList());
    }

    @Override
    public List<String> summarise(List<Column> keys, List<Output> figures, boolean ordered) {
        if (keys.isEmpty()) {
            return List.of(RSyntax.call("summarise", assigned(figures)));
        }
        List<String> arguments = new ArrayList<>(assigned(figures));
        arguments.add(".groups = \"drop\"");
        List<String> verbs = new ArrayList<>(
                List.of(RSyntax.call("group_by", RSyntax.names(keys)), RSyntax.call("summarise", arguments)));
        boolean sortedAlready = keys.stream()
                .noneMatch(key ->
                        key.type() == ColumnType.TEXT || key.type() == ColumnType.OTHER || facts().isOverlong(key));
        if (ordered && !sortedAlready) {
            verbs.add(sort(OrderKey.ascending(keys)));
        }
        return verbs;
    }

    @Override
    public String sort(List<OrderKey> keys) {
        return RSyntax.call("arrange", keys.stream().map(r::sortKey).toList());
    }

    @Override
    public List<String> limit(long count, List<Column> groups, boolean everyColumn) {
        if (groups.isEmpty()) {
            return List.of("slice_head(n = " + count + ")");
        }
        if (count != 1) {
            return grouped(groups, "filter(row_number() <= " + count + ")");
        }
        List<String> arguments = new ArrayList<>(RSyntax.names(groups));
        arguments.add(".keep_all = TRUE");
        return List.of(everyColumn ? "distinct()" : RSyntax.call("distinct", arguments));
    }

    @Override
    public String sample(long count, long salt) {
        return IntStream.range(0, 4)
                .mapToObj(piece -> String.valueOf(salt >>> (Short.SIZE * piece) & 0xFFFF))
                .collect(Collectors.joining(", ", "slice(sampled(n(), " + count + ", salt = c(", ")))"));
    }

    @Override
    public String join(JoinNode.Kind kind, String other, List<String> keys) {
        return RSyntax.call(
                kind.name().toLowerCase(Locale.ROOT) + "_join",
                List.of(other, "by = " + RSyntax.texts(keys), "na_matches = \"never\""));
    }

    @Override
    public String append(List<String> others) {
        return RSyntax.call("bind_rows", others);
    }

    @Override
    public List<String> unpivot(
            List<String> kept, List<String> stacked, String namesTo, String valuesTo, String spare) {
        return List.of(RSyntax.call(
                "pivot_longer",
                List.of(
                        RSyntax.call("c", stacked.stream().map(RSyntax::name).toList()),
                        "names_to = " + Code.quoted(namesTo),
                        "values_to = " + Code.quoted(valuesTo))));
    }

    @Override
    public List<String> widen(WideTable table) {
        List<String> arguments = new ArrayList<>(List.of(
                "names_from = " + RSyntax.name(table.heading().name()),
                "values_from = " + RSyntax.name(table.cell().name())));
        if (table.counts()) {
            arguments.add("values_fill = 0L");
        }
        return List.of(
                RSyntax.call("pivot_wider", arguments),
                RSyntax.call(
                        "select",
                        Stream.concat(
                                        RSyntax.names(table.keys()).stream(),
                                        table.names().stream().map(RSyntax::name))
                                .toList()));
    }

    @Override
    public List<String> repeat(Column times, String counter) {
        return List.of(
                RSyntax.call(
                        "uncount",
                        List.of(RSyntax.name(times.name()), ".remove = FALSE", ".id = " + Code.quoted(counter))),
                "mutate(%1$s = %1$s - 1)".formatted(RSyntax.name(counter)));
    }

    @Override
    public List<String> unnest(UnnestNode node) {
        String column = RSyntax.name(node.column().name());
        String rows = "unchop(" + column + ", keep_empty = TRUE)";
        return switch (node.items()) {
            case LIST -> List.of(rows);
            case PARTS ->
                List.of(
                        "mutate(" + column + " = split_parts(" + column + ", " + Code.quoted(node.separator()) + "))",
                        rows);
            case JSON_LIST -> List.of("mutate(" + column + " = json_items(" + column + "))", rows);
            case JSON_NAMES -> throw Inexpressible.of(node.items());
        };
    }

    @Override
    public String inline(String start, List<String> verbs) {
        String line = Stream.concat(Stream.of(start), verbs.stream()).collect(Collectors.joining(" |> "));
        return line.length() <= 70 && !line.contains("\n")
                ? line
                : start
                        + verbs.stream()
                                .map(verb -> " |>\n" + Code.indented(verb, "  "))
                                .collect(Collectors.joining());
    }

    @Override
    public List<Script.Line> define(String name, Pipe pipe, boolean last) {
        List<Pipe.Link> links = pipe.links();
        IntFunction<String> ending = index -> links.stream().skip(index).allMatch(Pipe.Link::comment) ? "" : " |>";
        List<Script.Line> lines = new ArrayList<>(Script.Line.of(name + " <- " + pipe.start() + ending.apply(0), 0));
        for (int index = 0; index < links.size(); index++) {
            Pipe.Link link = links.get(index);
            lines.addAll(Script.Line.of(
                    Code.indented(link.text(), "  ") + (link.comment() ? "" : ending.apply(index + 1)), link.step()));
        }
        return lines;
    }

    @Override
    public String resumed(String name) {
        return name;
    }
}
