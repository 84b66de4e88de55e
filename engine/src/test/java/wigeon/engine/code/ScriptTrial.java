package wigeon.engine.code;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Literal;
import wigeon.engine.relation.Relation;
import wigeon.engine.render.script.Expressions;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;

/** Rows that a script must give, as Wigeon does. {@code group} is the test that it belongs to, and {@code written} holds any scripts that are given. */
record ScriptTrial(
        String group, String name, Relation rows, @Nullable ChartSpec chart, Map<Language, String> written) {
    private static final double ACCURACY = 1e-9;

    ScriptTrial(String group, String name, Relation rows) {
        this(group, name, rows, null);
    }

    ScriptTrial(String group, String name, Relation rows, @Nullable ChartSpec chart) {
        this(group, name, rows, chart, Map.of());
    }

    /** The first way in which an outcome differs from Wigeon's rows, if there is one. */
    Optional<String> mistake(List<Row> expected, Interpreter.Outcome outcome) {
        List<Column> columns = rows.schema().columns();
        if (!outcome.said().isEmpty()) {
            return Optional.of("said " + outcome.said());
        }
        if (!outcome.names().equals(rows.schema().names())
                || outcome.columns().get(0).size() != expected.size()) {
            return Optional.of("gave " + outcome.columns().get(0).size() + " rows of " + outcome.names() + ", not "
                    + expected.size() + " of " + rows.schema().names());
        }
        if (outcome.drewChart() != (chart != null)) {
            return Optional.of(chart == null ? "drew a chart" : "drew no chart");
        }
        List<String> mistakes = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            for (int row = 0; row < expected.size(); row++) {
                String wanted = expected.get(row).cell(column);
                String given = outcome.columns().get(column).get(row);
                if (!agree(wanted, given, columns.get(column).dataType())) {
                    mistakes.add("gave “" + given + "”, not “" + wanted + "”, in row " + row + " of "
                            + columns.get(column).name());
                    break;
                }
            }
        }
        return Optional.of(String.join("\n  ", mistakes)).filter(all -> !all.isEmpty());
    }

    /** The runners write dates and times as seconds from 1970, and a moment's zone after them. */
    private static boolean agree(@Nullable String wanted, @Nullable String given, DataType type) {
        if (wanted == null || given == null || wanted.equals("nan")) {
            return given == null && (wanted == null || (wanted.equals("nan") && type.isFloating()));
        }
        try {
            return switch (type.kind()) {
                case TEXT, YES_NO -> wanted.equals(given);
                case OTHER -> true;
                case WHOLE_NUMBER ->
                    new BigDecimal(wanted).compareTo(new BigDecimal(given)) == 0
                            || (Math.abs(number(wanted)) > 0x1p53 && isClose(number(wanted), number(given), ACCURACY));
                case DECIMAL_NUMBER ->
                    isClose(number(wanted), number(given), type.equals(DataType.SINGLE_FLOATING) ? 1e-6 : ACCURACY);
                case DATE, TIME, DATE_AND_TIME -> {
                    LocalDateTime clock = Expressions.clock(new Literal(wanted, type));
                    String[] parts = given.split(" ", -1);
                    yield Math.abs(clock.toEpochSecond(ZoneOffset.UTC)
                                            + clock.get(ChronoField.NANO_OF_SECOND) / 1e9
                                            - number(parts[0]))
                                    < 2e-6
                            && (!type.isInstant() || parts[1].equals(type.zone()));
                }
            };
        } catch (NumberFormatException notANumber) {
            return false;
        }
    }

    private static double number(String text) {
        return Double.parseDouble(text.replaceFirst("(?i)inf$", "Infinity"));
    }

    private static boolean isClose(double wanted, double given, double accuracy) {
        return wanted == given
                || (Double.isFinite(wanted) && Math.abs(wanted - given) <= accuracy * Math.max(1, Math.abs(wanted)));
    }
}
