package wigeon.engine.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.plan.Plan;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Derivation;
import wigeon.engine.sql.Sql;

/**
 * Tells whether plans give the same rows, in any order. Decimal numbers may differ in their last digits, as sums do
 * when they are added up in another order.
 */
final class AnswerCheck {
    private static final int MOST_COMPARED_ONE_BY_ONE = 50_000;
    private static final double ROUNDING = 1e-9;

    /** Rows in a standard order, or one row of totals. The first {@code exact} cells of a row allow no rounding. */
    record Answer(List<Row> rows, int exact, boolean totals) {}

    private final List<Plan> plans;
    private final List<String> exact = new ArrayList<>();
    private final List<String> rounded = new ArrayList<>();

    AnswerCheck(List<Plan> plans) {
        this.plans = List.copyOf(plans);
        for (String name : shared(plans.get(0))) {
            List<ColumnType> types = plans.stream()
                    .flatMap(plan -> plan.finished().schema().find(name).stream())
                    .map(Column::type)
                    .toList();
            boolean decimal =
                    types.contains(ColumnType.DECIMAL_NUMBER) && types.stream().allMatch(ColumnType::isNumber);
            (decimal ? rounded : exact).add(name);
        }
    }

    /** A result's columns, but for parts of a date that only some layouts keep in their folder names. */
    private NavigableSet<String> shared(Plan plan) {
        NavigableSet<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names.addAll(plan.finished().schema().names());
        plan.dataset().derivations().stream()
                .map(Derivation::column)
                .filter(name -> plans.stream()
                        .anyMatch(other -> other.finished().schema().find(name).isEmpty()))
                .forEach(names::remove);
        return names;
    }

    /** Empty if the plan's columns are not even those of the first. */
    Optional<Answer> of(Plan plan, Session session) {
        if (!shared(plan).equals(shared(plans.get(0)))) {
            return Optional.empty();
        }
        List<String> texts = exact.stream()
                .map(name -> "CAST(" + Sql.name(name) + " AS VARCHAR)")
                .toList();
        List<String> numbers = rounded.stream()
                .map(name -> "CAST(" + Sql.name(name) + " AS DOUBLE)")
                .toList();
        String from = " FROM (\n" + SqlRenderer.renderUnordered(plan.finished()).sql() + "\n)";
        List<Row> rows = session.rows("SELECT * FROM (SELECT "
                + String.join(
                        ", ", Stream.concat(texts.stream(), numbers.stream()).toList()) + from + " LIMIT "
                + (MOST_COMPARED_ONE_BY_ONE + 1) + ") ORDER BY ALL");
        if (rows.size() <= MOST_COMPARED_ONE_BY_ONE) {
            return Optional.of(new Answer(rows, exact.size(), false));
        }
        // Weighting by the rest of the row notices numbers that have changed places.
        String hash = texts.isEmpty() ? "0" : "hash(" + String.join(", ", texts) + ")";
        String sums = numbers.stream()
                .map(number -> ", sum(" + number + " * (1 + " + hash + " % 1024 / 1024)) FILTER (isfinite(" + number
                        + ")), count(" + number + ")")
                .collect(Collectors.joining());
        return Optional.of(new Answer(session.rows("SELECT count(*), sum(" + hash + ")" + sums + from), 2, true));
    }

    static boolean agree(Answer one, Answer other) {
        if (one.totals() != other.totals() || one.rows().size() != other.rows().size()) {
            return false;
        }
        return IntStream.range(0, one.rows().size())
                .allMatch(index -> agree(one.rows().get(index), other.rows().get(index), one.exact()));
    }

    private static boolean agree(Row one, Row other, int exact) {
        return IntStream.range(0, one.cells().size())
                .allMatch(cell -> Objects.equals(one.cell(cell), other.cell(cell))
                        || (cell >= exact && close(one.number(cell), other.number(cell))));
    }

    // Sums that should be zero come out as crumbs such as 1e-13, which no relative tolerance would match.
    private static boolean close(double one, double other) {
        return Double.isFinite(one - other)
                && Math.abs(one - other) <= ROUNDING * Math.max(0.1, Math.max(Math.abs(one), Math.abs(other)));
    }
}
