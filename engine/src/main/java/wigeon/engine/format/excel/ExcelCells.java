package wigeon.engine.format.excel;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.words.Words;

/**
 * Puts values into a workbook's cells as real numbers and dates with their formats. Text is never taken for a formula,
 * and a value that Excel would round or cannot show is written as text, with all its digits.
 */
public final class ExcelCells {
    /** A cell's font, fill, borders and alignment. Equal looks share styles, of which a workbook holds only so many. */
    public interface Look {
        Look PLAIN = (style, book) -> {};
        Look BOLD = (style, book) -> {
            Font font = book.createFont();
            font.setBold(true);
            style.setFont(font);
        };

        void apply(XSSFCellStyle style, SXSSFWorkbook book);
    }

    private record StyleKey(String code, Look look) {}

    private static final int LONGEST_TEXT = 32_767;
    private static final int MOST_DIGITS = 15;
    private static final double NANOS_A_DAY = 86_400e9;
    private static final Pattern EXCEL_DATE =
            Pattern.compile("(?!1900-0[12])(19|[2-9]\\d)\\d\\d-\\d\\d-\\d\\d( [\\d:.]+)?");

    /** POI would write a question mark for the first kind, and Excel would decode the second. */
    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4})");

    private final SXSSFWorkbook book;
    private final Map<StyleKey, XSSFCellStyle> styles = new HashMap<>();

    public ExcelCells(SXSSFWorkbook book) {
        this.book = book;
    }

    /** {@code value} is a cell's text as the engine gives it. A missing one leaves the cell blank, in its look. */
    public void write(Cell cell, CellFormat format, @Nullable String value, Look look) {
        Column column = format.column();
        if (value == null) {
            cell.setCellStyle(style("General", look));
            return;
        }
        if (format.type() == ColumnType.YES_NO) {
            cell.setCellValue(value.equals("true"));
        } else {
            String local = column.isInstant() ? CellFormat.exact(column, value) : value;
            OptionalDouble number = number(format, local);
            if (number.isEmpty()) {
                text(
                        cell,
                        local,
                        () -> "row " + Words.number(cell.getRowIndex()) + " of " + Words.quoted(column.name()),
                        look);
                return;
            }
            cell.setCellValue(number.getAsDouble());
        }
        cell.setCellStyle(style(format.excelCode(value), look));
    }

    public void text(Cell cell, String text, Look look) {
        text(cell, text, () -> "one text", look);
    }

    private void text(Cell cell, String text, Supplier<String> where, Look look) {
        String escaped = NEEDS_ESCAPE
                .matcher(text)
                .replaceAll(match -> String.format(
                        Locale.ROOT, "_x%04X_", (int) match.group().charAt(0)));
        if (escaped.length() > LONGEST_TEXT) {
            throw new Problem("An Excel cell holds " + Words.count(LONGEST_TEXT, "character") + ", and " + where.get()
                    + " has " + Words.number(escaped.length()) + ". Leave it out, or save as Parquet or CSV.");
        }
        cell.setCellValue(escaped);
        cell.setCellStyle(style("@", look));
    }

    private XSSFCellStyle style(String code, Look look) {
        return styles.computeIfAbsent(new StyleKey(code, look), key -> {
            XSSFCellStyle style = book.getXSSFWorkbook().createCellStyle();
            style.setDataFormat(book.createDataFormat().getFormat(code));
            look.apply(style, book);
            return style;
        });
    }

    /** The number that Excel keeps for a value, if it keeps it whole. */
    private static OptionalDouble number(CellFormat format, String value) {
        return switch (format.type()) {
            case WHOLE_NUMBER, DECIMAL_NUMBER ->
                isExact(format, value) ? OptionalDouble.of(Double.parseDouble(value)) : OptionalDouble.empty();
            case DATE, DATE_AND_TIME ->
                EXCEL_DATE.matcher(value).matches() ? OptionalDouble.of(days(value)) : OptionalDouble.empty();
            case TIME -> value.startsWith("24") ? OptionalDouble.empty() : OptionalDouble.of(partOfDay(value));
            case TEXT, YES_NO, OTHER -> OptionalDouble.empty();
        };
    }

    private static boolean isExact(CellFormat format, String value) {
        if (format.type() == ColumnType.WHOLE_NUMBER) {
            return value.replace("-", "").length() <= MOST_DIGITS;
        }
        return CellFormat.isFloating(format.column())
                ? Character.isDigit(value.charAt(value.length() - 1))
                : new BigDecimal(value).stripTrailingZeros().precision() <= MOST_DIGITS;
    }

    private static double days(String value) {
        double day = (double) ChronoUnit.DAYS.between(CellStyle.DAY_ZERO, LocalDate.parse(value.substring(0, 10)));
        return value.length() > 10 ? day + partOfDay(value.substring(11)) : day;
    }

    private static double partOfDay(String time) {
        return (double) LocalTime.parse(time).toNanoOfDay() / NANOS_A_DAY;
    }
}
