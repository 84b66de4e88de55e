package wigeon.engine.format.excel;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.Row;
import wigeon.engine.format.excel.WorkbookParts.Style;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.words.Words;

/** Writes rows as a sheet. A value that Excel would round or cannot show is written as text, with all its digits. */
final class SheetWriter {
    private static final int LONGEST_TEXT = 32_767;
    private static final int MOST_DIGITS = 15;
    /** Excel refuses the larger form of ZIP as Java writes it. */
    private static final long MOST_BYTES = 0xFFFF_0000L;

    private static final int MEASURED_ROWS = 100;
    private static final double NANOS_A_DAY = 86_400e9;
    private static final Pattern EXCEL_DATE =
            Pattern.compile("(?!1900-0[12])(19|[2-9]\\d)\\d\\d-\\d\\d-\\d\\d( [\\d:.]+)?");
    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile("[&<>\"\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4})");

    private final OutputStream out;
    private final List<Column> columns;
    private final List<ColumnType> types;
    private final List<String> letters;
    /** Held back until they have shown how wide the columns should be, which a sheet states first. */
    private final List<Row> firstRows = new ArrayList<>();

    private long written;
    private long bytes;

    SheetWriter(OutputStream out, List<Column> columns) {
        this.out = out;
        this.columns = columns;
        types = columns.stream().map(Column::type).toList();
        letters = IntStream.range(0, columns.size())
                .mapToObj(SheetWriter::letters)
                .toList();
        firstRows.add(Row.of(new Schema(columns).names().toArray(String[]::new)));
    }

    void add(Row row) {
        if (written > 0) {
            write(row);
            return;
        }
        firstRows.add(row);
        if (firstRows.size() > MEASURED_ROWS) {
            start();
        }
    }

    /** Returns the number of rows below the header. */
    long finish() {
        if (written == 0) {
            start();
        }
        write("</sheetData></worksheet>");
        return written - 1;
    }

    private void start() {
        StringBuilder xml =
                new StringBuilder(WorkbookParts.DECLARATION + "<worksheet xmlns=\"" + WorkbookParts.NAMESPACE + "\">"
                        + "<sheetViews><sheetView workbookViewId=\"0\">"
                        + "<pane ySplit=\"1\" topLeftCell=\"A2\" activePane=\"bottomLeft\" state=\"frozen\"/>"
                        + "</sheetView></sheetViews><cols>");
        for (int column = 0; column < columns.size(); column++) {
            int widest = types.get(column).hasDate() ? 19 : 8;
            for (Row row : firstRows) {
                widest = Math.max(
                        widest, Objects.requireNonNullElse(row.cell(column), "").length());
            }
            xml.append(String.format(
                    Locale.ROOT,
                    "<col min=\"%1$d\" max=\"%1$d\" width=\"%2$d\" customWidth=\"1\"/>",
                    column + 1,
                    Math.min(50, widest + 2)));
        }
        write(xml + "</cols><sheetData>");
        firstRows.forEach(this::write);
        firstRows.clear();
    }

    private void write(Row row) {
        if (++written > ExcelOutput.MOST_ROWS) {
            throw ExcelOutput.tooManyRows("more");
        }
        StringBuilder xml = new StringBuilder("<row r=\"").append(written).append("\">");
        for (int column = 0; column < columns.size(); column++) {
            String value = row.cell(column);
            if (value != null) {
                xml.append("<c r=\"")
                        .append(letters.get(column))
                        .append(written)
                        .append('"');
                xml.append(written == 1 ? text(value, column, Style.HEADER) : cell(value, column))
                        .append("</c>");
            }
        }
        write(xml.append("</row>").toString());
    }

    private String cell(String value, int column) {
        Optional<String> typed = switch (types.get(column)) {
            case WHOLE_NUMBER ->
                number(Style.WHOLE, value).filter(cell -> value.replace("-", "").length() <= MOST_DIGITS);
            case DECIMAL_NUMBER -> number(Style.GENERAL, value).filter(cell -> isExact(value, column));
            case YES_NO -> Optional.of(" t=\"b\"><v>" + (value.equals("true") ? 1 : 0) + "</v>");
            case DATE ->
                EXCEL_DATE.matcher(value).matches() ? number(Style.DATE, Long.toString(day(value))) : Optional.empty();
            case DATE_AND_TIME ->
                EXCEL_DATE.matcher(value).matches()
                        ? number(
                                Style.DATE_AND_TIME,
                                Double.toString((double) day(value) + partOfDay(value.substring(11))))
                        : Optional.empty();
            case TIME ->
                value.startsWith("24") ? Optional.empty() : number(Style.TIME, Double.toString(partOfDay(value)));
            case TEXT, OTHER -> Optional.empty();
        };
        return typed.orElseGet(() -> text(value, column, Style.TEXT));
    }

    private boolean isExact(String value, int column) {
        return columns.get(column).sqlType().startsWith("DECIMAL")
                ? new BigDecimal(value).stripTrailingZeros().precision() <= MOST_DIGITS
                : Character.isDigit(value.charAt(value.length() - 1));
    }

    private static long day(String value) {
        return ChronoUnit.DAYS.between(CellStyle.DAY_ZERO, LocalDate.parse(value.substring(0, 10)));
    }

    private static double partOfDay(String time) {
        return (double) LocalTime.parse(time).toNanoOfDay() / NANOS_A_DAY;
    }

    private static Optional<String> number(Style style, String number) {
        return Optional.of(" s=\"" + style.ordinal() + "\"><v>" + number + "</v>");
    }

    private String text(String value, int column, Style style) {
        if (value.length() > LONGEST_TEXT) {
            throw new Problem("An Excel cell holds " + Words.count(LONGEST_TEXT, "character") + ", and row "
                    + Words.number(written - 1)
                    + " of " + Words.quoted(columns.get(column).name()) + " has " + Words.number(value.length())
                    + ". Leave that column out, or save as Parquet or CSV.");
        }
        return " s=\"" + style.ordinal() + "\" t=\"inlineStr\"><is><t xml:space=\"preserve\">" + escaped(value)
                + "</t></is>";
    }

    static String escaped(String text) {
        return NEEDS_ESCAPE.matcher(text).replaceAll(match -> switch (match.group()) {
            case "&" -> "&amp;";
            case "<" -> "&lt;";
            case ">" -> "&gt;";
            case "\"" -> "&quot;";
            case "\r" -> "&#13;";
            default -> String.format(Locale.ROOT, "_x%04X_", (int) match.group().charAt(0));
        });
    }

    private static String letters(int column) {
        return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    private void write(String xml) {
        byte[] encoded = xml.getBytes(StandardCharsets.UTF_8);
        bytes += encoded.length;
        if (bytes > MOST_BYTES) {
            throw new Problem(
                    "This is too much for one Excel sheet. Choose fewer rows or columns, or save as Parquet or CSV.");
        }
        try {
            out.write(encoded);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
