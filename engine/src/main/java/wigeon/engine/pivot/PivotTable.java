package wigeon.engine.pivot;

import java.math.BigDecimal;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.display.DisplayCell;
import wigeon.engine.display.DisplayTable;
import wigeon.engine.display.Heading;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Literals;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.DataType;
import wigeon.engine.step.measure.Statistic;

/** A pivot's figures laid out: sorted, folded, shaded and turned into percentages. It reads no data. */
public final class PivotTable {
    private static final String TOTAL = "Total";
    private static final CellFormat WORDS = CellFormat.of(new Column("", DataType.TEXT));
    private static final CellFormat PERCENT =
            CellFormat.of(new Column("", DataType.FLOATING).formatted(ColumnFormat.Numeric.percent(1)));

    private final PivotSpec spec;
    private final PivotFigures figures;
    private final Map<PivotSpec.Side, Set<GroupPath>> folded = new EnumMap<>(PivotSpec.Side.class);
    private final Map<PivotSpec.Side, List<CellFormat>> keyFormats = new EnumMap<>(PivotSpec.Side.class);
    private final List<GroupPath> rows = new ArrayList<>();
    private final List<FigureColumn> columns = new ArrayList<>();
    private final DisplayTable display;

    /** One of the pivot's values, for one group of columns. */
    public record FigureColumn(GroupPath group, int value) {}

    public PivotTable(PivotSpec spec, PivotFigures figures) {
        this.spec = spec;
        this.figures = figures;
        for (PivotSpec.Side side : PivotSpec.Side.values()) {
            folded.put(side, new HashSet<>(spec.folded(side)));
            keyFormats.put(side, figures.keys(side).stream().map(CellFormat::of).toList());
        }
        addRowsIn(GroupPath.TOTAL);
        if (spec.rows().isEmpty() || spec.shows(PivotSpec.Part.TOTALS)) {
            rows.add(GroupPath.TOTAL);
        }
        List<Heading> headings = new ArrayList<>();
        headings.add(Heading.of(
                CellFormat.oneLine(spec.rows().stream().map(PivotField::label).collect(Collectors.joining(" › "))),
                false));
        headings.addAll(spec.columns().isEmpty() ? valueHeadings(GroupPath.TOTAL) : headingsIn(GroupPath.TOTAL));
        List<Function<GroupPath, DisplayCell>> cells = new ArrayList<>(List.of(this::rowHeading));
        List<Scale> scales =
                IntStream.range(0, spec.values().size()).mapToObj(this::scale).toList();
        columns.forEach(column -> cells.add(row -> cell(row, column, scales.get(column.value()))));
        display = new DisplayTable(
                headings,
                rows.stream()
                        .map(row -> cells.stream().map(cell -> cell.apply(row)).toList())
                        .toList());
    }

    public PivotSpec spec() {
        return spec;
    }

    public PivotFigures figures() {
        return figures;
    }

    /** Its first column holds the rows' headings. */
    public DisplayTable display() {
        return display;
    }

    /** The group of each row on show. A group comes before those within it, and the total last. */
    public List<GroupPath> rows() {
        return Collections.unmodifiableList(rows);
    }

    /** The columns after the first. */
    public List<FigureColumn> columns() {
        return Collections.unmodifiableList(columns);
    }

    public boolean canFold(PivotSpec.Side side, GroupPath group) {
        return group.depth() > 0 && group.depth() < spec.fields(side).size();
    }

    public boolean isFolded(PivotSpec.Side side, GroupPath group) {
        return canFold(side, group) && Objects.requireNonNull(folded.get(side)).contains(group);
    }

    /** "Helmets in Leeds"; "All rows" for the grand total. */
    public String describe(GroupPath row, GroupPath column) {
        String words = Stream.of(names(PivotSpec.Side.ROWS, row), names(PivotSpec.Side.COLUMNS, column))
                .filter(names -> !names.isEmpty())
                .collect(Collectors.joining(" in "));
        return words.isEmpty() ? "All rows" : words;
    }

    /** What a reader could not otherwise tell. */
    public List<String> notes() {
        boolean hasTotals = (spec.shows(PivotSpec.Part.TOTALS)
                        && spec.rows().size() + spec.columns().size() > 0)
                || Math.max(spec.rows().size(), spec.columns().size()) > 1;
        return hasTotals && spec.values().stream().anyMatch(value -> !PivotValue.addsUp(value.statistic()))
                ? List.of("Totals are worked out from the rows themselves, not by adding up the cells.")
                : List.of();
    }

    private void addRowsIn(GroupPath parent) {
        for (GroupPath group : sorted(figures.groupsIn(PivotSpec.Side.ROWS, parent))) {
            rows.add(group);
            if (!isFolded(PivotSpec.Side.ROWS, group)) {
                addRowsIn(group);
            }
        }
    }

    private List<GroupPath> sorted(List<GroupPath> groups) {
        PivotSort sort = spec.sort();
        if (sort == null) {
            return groups;
        }
        List<GroupPath> sorted = new ArrayList<>(groups);
        Integer value = sort.value();
        if (value == null) {
            if (sort.descending()) {
                Collections.reverse(sorted);
            }
            sorted.sort(Comparator.comparing(group -> last(group) == null));
        } else {
            Comparator<String> order = valueOrder(figures.column(value));
            sorted.sort(Comparator.comparing(
                    group -> shown(group, new FigureColumn(sort.column(), value)),
                    Comparator.nullsLast(sort.descending() ? order.reversed() : order)));
        }
        return sorted;
    }

    private static Comparator<String> valueOrder(Column column) {
        if (column.type().isNumber()) {
            return Comparator.comparingDouble(PivotTable::number)
                    .thenComparing(value -> Literals.isNumber(value) ? new BigDecimal(value) : BigDecimal.ZERO);
        }
        return Comparator.<String>comparingInt(column.order()::indexOf)
                .thenComparing(Collator.getInstance(Locale.ROOT));
    }

    private List<Heading> headingsIn(GroupPath parent) {
        List<Heading> headings = new ArrayList<>();
        for (GroupPath group : figures.groupsIn(PivotSpec.Side.COLUMNS, parent)) {
            String name = name(PivotSpec.Side.COLUMNS, group);
            headings.add(
                    isOpen(PivotSpec.Side.COLUMNS, group)
                            ? new Heading(name, true, headingsIn(group))
                            : over(name, group));
        }
        if (spec.shows(parent.depth() == 0 ? PivotSpec.Part.TOTALS : PivotSpec.Part.SUBTOTALS)) {
            headings.add(over(TOTAL, parent));
        }
        return headings;
    }

    private Heading over(String name, GroupPath group) {
        List<Heading> values = valueHeadings(group);
        return new Heading(name, true, values.size() == 1 ? List.of() : values);
    }

    private List<Heading> valueHeadings(GroupPath group) {
        IntStream.range(0, spec.values().size()).forEach(value -> columns.add(new FigureColumn(group, value)));
        return spec.values().stream()
                .map(value -> Heading.of(CellFormat.oneLine(value.label()), true))
                .toList();
    }

    private DisplayCell rowHeading(GroupPath row) {
        boolean total = isOpen(PivotSpec.Side.ROWS, row) || row.depth() == 0;
        String value = row.depth() == 0 ? null : last(row);
        return new DisplayCell(
                row.depth() == 0 ? TOTAL : name(PivotSpec.Side.ROWS, row),
                value == null || value.isBlank() ? null : value,
                row.depth() == 0 ? WORDS : keyFormat(PivotSpec.Side.ROWS, row),
                total ? DisplayCell.Emphasis.TOTAL : DisplayCell.Emphasis.NONE,
                0,
                Math.max(0, row.depth() - 1));
    }

    /** How one of the pivot's values is written, and the range of its figures at each level. */
    private record Scale(CellFormat format, Map<PivotQuery.Level, DoubleSummaryStatistics> sizes) {
        /** A folded group is set against other folded ones, beside which all the rest would be pale. */
        double shade(GroupPath row, GroupPath column, String figure) {
            DoubleSummaryStatistics alike = sizes.get(new PivotQuery.Level(row.depth(), column.depth()));
            double shade = alike == null || alike.getCount() < 2 ? 0 : number(figure) / alike.getMax();
            return Double.isFinite(shade) ? shade : 0;
        }
    }

    private Scale scale(int value) {
        boolean shaded = spec.shows(PivotSpec.Part.SHADING)
                && figures.column(value).type().isNumber();
        List<@Nullable String> sample = new ArrayList<>();
        Map<PivotQuery.Level, DoubleSummaryStatistics> sizes = new HashMap<>();
        for (FigureColumn column : columns) {
            for (GroupPath row : column.value() == value ? rows : List.<GroupPath>of()) {
                String figure = shown(row, column);
                sample.add(figure);
                if (shaded && figure != null && !isTotal(row, column.group()) && Double.isFinite(number(figure))) {
                    sizes.computeIfAbsent(
                                    new PivotQuery.Level(
                                            row.depth(), column.group().depth()),
                                    level -> new DoubleSummaryStatistics())
                            .accept(Math.abs(number(figure)));
                }
            }
        }
        PivotValue chosen = spec.values().get(value);
        CellFormat plain = CellFormat.of(figures.column(value), sample.stream());
        // The least or the greatest of some years or ids is no amount.
        boolean amount = chosen.statistic() != Statistic.MINIMUM && chosen.statistic() != Statistic.MAXIMUM;
        return new Scale(chosen.percentOf() != null ? PERCENT : amount ? plain.asAmount() : plain, sizes);
    }

    private boolean isTotal(GroupPath row, GroupPath column) {
        return sumsOthers(PivotSpec.Side.ROWS, row) || sumsOthers(PivotSpec.Side.COLUMNS, column);
    }

    private DisplayCell cell(GroupPath row, FigureColumn column, Scale scale) {
        boolean total = isTotal(row, column.group());
        boolean hidden = isOpen(PivotSpec.Side.ROWS, row) && !spec.shows(PivotSpec.Part.SUBTOTALS);
        String value = hidden ? null : shown(row, column);

        return new DisplayCell(
                hidden ? "" : DisplayCell.of(scale.format(), value).text(),
                value,
                scale.format(),
                total ? DisplayCell.Emphasis.TOTAL : DisplayCell.Emphasis.NONE,
                total || value == null ? 0 : scale.shade(row, column.group(), value),
                0);
    }

    /** The figure, or its share of a total as a fraction; null if there is none, or that total is 0. */
    private @Nullable String shown(GroupPath row, FigureColumn column) {
        String figure = figures.figure(row, column.group(), column.value());
        PivotValue.Whole whole = spec.values().get(column.value()).percentOf();
        if (figure == null || whole == null) {
            return figure;
        }
        String total = figures.figure(
                whole == PivotValue.Whole.ROW ? row : GroupPath.TOTAL,
                whole == PivotValue.Whole.COLUMN ? column.group() : GroupPath.TOTAL,
                column.value());
        double share = total == null ? Double.NaN : number(figure) / number(total);
        return Double.isFinite(share) ? BigDecimal.valueOf(share).toPlainString() : null;
    }

    private boolean isOpen(PivotSpec.Side side, GroupPath group) {
        return canFold(side, group) && !isFolded(side, group);
    }

    /** Whether the group stands beside others that are parts of it. */
    private boolean sumsOthers(PivotSpec.Side side, GroupPath group) {
        return group.depth() < spec.fields(side).size() && !isFolded(side, group);
    }

    private String names(PivotSpec.Side side, GroupPath group) {
        return IntStream.rangeClosed(1, group.depth())
                .mapToObj(depth -> name(side, group.within(depth)))
                .collect(Collectors.joining(", "));
    }

    private String name(PivotSpec.Side side, GroupPath group) {
        String value = last(group);
        CellFormat format = keyFormat(side, group);
        return value == null || value.isBlank()
                ? "(" + CellFormat.inWords(format.column(), value) + ")"
                : format.brief(value);
    }

    private CellFormat keyFormat(PivotSpec.Side side, GroupPath group) {
        return Objects.requireNonNull(keyFormats.get(side)).get(group.depth() - 1);
    }

    private static @Nullable String last(GroupPath group) {
        return group.values().get(group.depth() - 1);
    }

    private static double number(String value) {
        return Row.of(value).number(0);
    }
}
