package wigeon.engine.display;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Row;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;

/** Headings over rows of cells. The first column says what each row is, and so stays in view. */
public record DisplayTable(List<Heading> headings, List<List<DisplayCell>> rows) {
    /** A heading's place among the rows of headings. */
    public record Span(Heading heading, int row, int column, int rows, int columns) {}

    public DisplayTable {
        headings = List.copyOf(headings);
        rows = List.copyOf(rows);
    }

    /** Rows as the Table tab shows them. */
    public static DisplayTable of(Schema schema, List<Row> rows) {
        List<CellFormat> formats = IntStream.range(0, schema.size())
                .mapToObj(index -> CellFormat.of(
                        schema.columns().get(index), rows.stream().limit(1000).map(row -> row.cell(index))))
                .toList();
        return new DisplayTable(
                schema.columns().stream()
                        .map(column -> Heading.of(
                                CellFormat.oneLine(column.name()), column.type().isNumber()))
                        .toList(),
                rows.stream()
                        .map(row -> IntStream.range(0, formats.size())
                                .mapToObj(index -> DisplayCell.of(formats.get(index), row.cell(index)))
                                .toList())
                        .toList());
    }

    public int columns() {
        return headings.stream().mapToInt(Heading::columns).sum();
    }

    public int headingRows() {
        return headings.stream().mapToInt(Heading::rows).max().orElse(0);
    }

    /** Every heading, from left to right. One without children reaches down to the cells. */
    public List<Span> spans() {
        List<Span> spans = new ArrayList<>();
        place(headings, 0, 0, headingRows(), spans);
        return spans;
    }

    /** The lowest heading of each column. */
    public List<Heading> columnHeadings() {
        return spans().stream()
                .map(Span::heading)
                .filter(heading -> heading.children().isEmpty())
                .toList();
    }

    /** Whether the first column tells the rows apart, by itself or through its groups. */
    public boolean hasRowNames() {
        return rows.stream().anyMatch(row -> row.get(0).indent() > 0)
                || rows.stream().map(row -> row.get(0).text()).distinct().count() == rows.size();
    }

    /** With a first column that counts the rows. */
    public DisplayTable numbered() {
        CellFormat count = CellFormat.of(new Column("Row", DataType.WHOLE));
        return new DisplayTable(
                Stream.concat(Stream.of(Heading.of("Row", true)), headings.stream())
                        .toList(),
                IntStream.range(0, rows.size())
                        .mapToObj(row -> Stream.concat(
                                        Stream.of(DisplayCell.of(count, String.valueOf(row + 1))),
                                        rows.get(row).stream())
                                .toList())
                        .toList());
    }

    /** The width of each column: that of its cells, or more where the headings over it need more. */
    public double[] fit(IntToDoubleFunction cells, ToDoubleFunction<Span> heading) {
        double[] widths = IntStream.range(0, columns()).mapToDouble(cells).toArray();
        spans().stream().sorted(Comparator.comparingInt(Span::columns)).forEach(span -> {
            int end = span.column() + span.columns();
            double lacking = heading.applyAsDouble(span)
                    - Arrays.stream(widths, span.column(), end).sum();
            IntStream.range(span.column(), end)
                    .forEach(column -> widths[column] += Math.max(0, lacking) / span.columns());
        });
        return widths;
    }

    /** Lines of cells between tabs, for the clipboard. Text that a spreadsheet would run as a formula gets an apostrophe. */
    public String tabbed() {
        String[][] top = new String[headingRows()][columns()];
        Stream.of(top).forEach(line -> Arrays.fill(line, ""));
        spans().forEach(span -> top[span.row() + span.rows() - 1][span.column()] =
                asText(span.heading().text()));
        Stream<List<String>> body = rows.stream()
                .map(row -> row.stream()
                        .map(cell -> cell.isBlank()
                                ? ""
                                : cell.format().column().type().isNumber() ? cell.text() : asText(cell.text()))
                        .toList());
        return Stream.concat(Stream.of(top).map(List::of), body)
                .map(line -> String.join("\t", line) + "\n")
                .collect(Collectors.joining());
    }

    private static String asText(String text) {
        return text.matches("\\s*[-=+@\"].*") && !text.matches("-[\\d.,]+") ? "'" + text : text;
    }

    private static void place(List<Heading> headings, int row, int first, int allRows, List<Span> spans) {
        int column = first;
        for (Heading heading : headings) {
            spans.add(new Span(
                    heading, row, column, heading.children().isEmpty() ? allRows - row : 1, heading.columns()));
            place(heading.children(), row + 1, column, allRows, spans);
            column += heading.columns();
        }
    }
}
