package wigeon.ui.table;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Row;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.words.Words;

/** Cells on their way to the clipboard: as tab-separated text, and as HTML that tells spreadsheets which are text. */
final class Clip {
    static final int MOST_CELLS = 500_000;
    static final int MOST_CHARACTERS = 10_000_000;

    /** Spreadsheets keep this many digits of a number. */
    private static final int SPREADSHEET_DIGITS = 15;
    /** Excel reads the style and LibreOffice the attribute. */
    private static final String TEXT_CELL = "<td style='mso-number-format:\"\\@\"' sdnum='1033;0;@'>";

    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\t\n\r\"]");
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|\n");

    private final List<Column> columns;
    private final StringJoiner plain = new StringJoiner("\n");
    private final StringBuilder html = new StringBuilder();
    private final boolean oneCell;
    private long rows;

    Clip(List<Column> columns, boolean oneCell) {
        this.columns = columns;
        this.oneCell = oneCell;
    }

    static Problem tooMuch() {
        return new Problem("That is more than Wigeon copies at once: " + Words.count(MOST_CELLS, "cell") + " or "
                + Words.roughCount(MOST_CHARACTERS, "character") + ". Select less, or use Export result.");
    }

    void addHeaders() {
        line(column -> columns.get(column).name(), column -> true);
    }

    void add(Row row) {
        rows++;
        line(
                column -> text(columns.get(column), row.cell(column)),
                column -> isText(columns.get(column), row.cell(column)));
        if (rows * columns.size() > MOST_CELLS || plain.length() > MOST_CHARACTERS) {
            throw tooMuch();
        }
    }

    Copied done() {
        return new Copied(
                plain.toString(),
                "<html><head><meta charset='utf-8'></head><body><table>" + html + "</table></body></html>",
                rows,
                columns.size());
    }

    private void line(IntFunction<String> cell, IntPredicate isText) {
        StringJoiner line = new StringJoiner("\t");
        html.append("<tr>");
        for (int column = 0; column < columns.size(); column++) {
            String text = cell.apply(column);
            line.add(!oneCell && NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text);
            html.append(isText.test(column) ? TEXT_CELL : "<td>")
                    .append(escaped(text))
                    .append("</td>");
        }
        html.append("</tr>\n");
        plain.add(line.toString());
    }

    private static String text(Column column, @Nullable String value) {
        if (value == null) {
            return "";
        }
        return column.type() == ColumnType.YES_NO ? value.toUpperCase(Locale.ROOT) : CellFormat.exact(column, value);
    }

    /** A long id or exact decimal goes as text too, or the spreadsheet would round it. */
    private static boolean isText(Column column, @Nullable String value) {
        if (value == null) {
            return false;
        }
        return switch (column.type()) {
            case TEXT, OTHER -> true;
            case WHOLE_NUMBER, DECIMAL_NUMBER ->
                value.contains("n") || (!CellFormat.isFloating(column) && isLong(new BigDecimal(value)));
            case YES_NO, DATE, TIME, DATE_AND_TIME -> false;
        };
    }

    private static boolean isLong(BigDecimal number) {
        BigDecimal digits = number.stripTrailingZeros();
        return digits.precision() - Math.min(0, digits.scale()) > SPREADSHEET_DIGITS;
    }

    private static String escaped(String text) {
        String safe = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        if (safe.startsWith(" ") || safe.endsWith(" ") || safe.contains("  ") || safe.contains("\t")) {
            safe = "<span style='white-space:pre-wrap;mso-spacerun:yes'>" + safe + "</span>";
        }
        return LINE_BREAK.matcher(safe).replaceAll("<br style='mso-data-placement:same-cell'>");
    }

    /** What goes on the clipboard. */
    record Copied(String plain, String html, long rows, int columns) {}
}
