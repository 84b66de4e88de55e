package wigeon.engine.step.change;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.check.Duplicates;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Probe;
import wigeon.engine.step.input.Rename;
import wigeon.engine.words.Words;

/**
 * A new value for one cell. Values are as cells have them; null is missing.
 *
 * @param row the values that tell the cell's row from the others: its key, or all of them
 * @param from what the cell must still hold, so that a row which has changed since is left alone
 */
public record Correction(
        List<Cell> row,
        String column,
        @Nullable String from,
        @Nullable String to) {
    private static final int CELLS_NAMED = 2;
    private static final Pattern KEY_NAME =
            Pattern.compile("(?i)(.*[ _.-])?(id|key|code|no|nr|number|ref)|.*(?-i:[a-z]I[dD])");

    /** One of a row's values. */
    public record Cell(String column, @Nullable String value) {
        public Cell {
            Objects.requireNonNull(column, "column");
        }

        Expression test(Input input) {
            return Comparisons.oneOf(input.value(column), Collections.singletonList(value));
        }
    }

    public Correction {
        row = List.copyOf(row);
        Objects.requireNonNull(column, "column");
    }

    /**
     * Corrects a row of a relation. Its key is the first column, or one named like a key, if no two rows have the same
     * value in it. It reads all the rows.
     */
    public static Correction of(Relation rows, Row row, int place, @Nullable String to, Probe.Data data) {
        List<Column> columns = rows.schema().columns();
        List<Integer> others = IntStream.range(0, columns.size())
                .filter(index -> index != place && columns.get(index).type() != ColumnType.OTHER)
                .boxed()
                .toList();
        List<Integer> candidates = others.stream()
                .filter(index -> index == 0
                        || KEY_NAME.matcher(columns.get(index).name()).matches())
                .filter(index -> row.cell(index) != null)
                .limit(3)
                .toList();
        List<Integer> identity = candidates.stream()
                .filter(index -> Duplicates.count(rows, List.of(columns.get(index)), data) == 0)
                .findFirst()
                .map(List::of)
                .orElse(others);
        return new Correction(
                identity.stream()
                        .map(index -> new Cell(columns.get(index).name(), row.cell(index)))
                        .toList(),
                columns.get(place).name(),
                row.cell(place),
                to);
    }

    /** A new value for a column; a {@link Problem} if it would change the column's type. */
    public static Literal constant(@Nullable String value, Column column) {
        Literal constant = value == null ? Literal.missing(column.dataType()) : Literals.of(value, column.dataType());
        if (constant.kind() != column.type()
                && (column.type() == ColumnType.WHOLE_NUMBER || column.type() == ColumnType.DATE)) {
            throw new Problem(Words.quoted(column.name()) + " cannot hold " + value + ": its type is "
                    + column.type().label() + ". Change its type first.");
        }
        return constant;
    }

    public Correction withTo(@Nullable String other) {
        return new Correction(row, column, from, other);
    }

    /** Yes for the rows that it changes. */
    public Expression test(Input input) {
        List<Expression> tests = cells().map(cell -> cell.test(input)).toList();
        return tests.size() == 1 ? tests.get(0) : Operation.AND.of(tests);
    }

    /** Whether it looks for a value that an earlier correction has written. */
    public boolean follows(Correction earlier) {
        return cells().anyMatch(new Cell(earlier.column, earlier.to)::equals);
    }

    /** "town where id is 7". */
    public String place() {
        String named = row.stream()
                .limit(CELLS_NAMED)
                .map(cell -> cell.column + " is " + Phrases.value(cell.value))
                .collect(Collectors.joining(", "));
        return column + (row.isEmpty() ? "" : " where " + named) + (row.size() > CELLS_NAMED ? "…" : "");
    }

    public String sentence() {
        return place() + ": " + Phrases.value(from) + " becomes " + Phrases.value(to);
    }

    public Correction renamed(Rename rename) {
        return new Correction(
                row.stream()
                        .map(cell -> new Cell(rename.apply(cell.column), cell.value))
                        .toList(),
                rename.apply(column),
                from,
                to);
    }

    private Stream<Cell> cells() {
        return Stream.concat(row.stream(), Stream.of(new Cell(column, from)));
    }
}
