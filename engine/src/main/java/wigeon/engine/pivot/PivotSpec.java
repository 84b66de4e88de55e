package wigeon.engine.pivot;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.step.input.Rename;
import wigeon.engine.words.Words;

/** The pivot table that is saved in a project. It names no values to show, so new ones appear by themselves. */
public record PivotSpec(
        List<PivotField> rows,
        List<PivotField> columns,
        List<PivotValue> values,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Part> without,
        @Nullable PivotSort sort,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<GroupPath> foldedRows,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<GroupPath> foldedColumns) {
    /** In the rows, and again in the columns. */
    public static final int MOST_FIELDS = 6;

    public static final PivotSpec BLANK = of(List.of(), List.of(), PivotValue.ROWS);

    /** What can be switched off. */
    public enum Part {
        TOTALS,
        SUBTOTALS,
        SHADING
    }

    /** Down the side or across the top. */
    public enum Side {
        ROWS,
        COLUMNS
    }

    public PivotSpec {
        rows = List.copyOf(rows);
        columns = List.copyOf(columns);
        values = values.isEmpty() ? List.of(PivotValue.ROWS) : List.copyOf(values);
        without = List.copyOf(without).stream().distinct().sorted().toList();
        foldedRows = List.copyOf(foldedRows);
        foldedColumns = List.copyOf(foldedColumns);
        if (Math.max(rows.size(), columns.size()) > MOST_FIELDS) {
            throw new IllegalArgumentException("rows and columns take at most " + MOST_FIELDS + " fields each");
        }
        if (sort != null && sort.value() != null && (sort.value() < 0 || sort.value() >= values.size())) {
            throw new IllegalArgumentException("the sort names a value that the pivot does not have");
        }
    }

    public static PivotSpec of(List<PivotField> rows, List<PivotField> columns, PivotValue... values) {
        return new PivotSpec(rows, columns, List.of(values), List.of(), null, List.of(), List.of());
    }

    public List<PivotField> fields(Side side) {
        return side == Side.ROWS ? rows : columns;
    }

    public List<GroupPath> folded(Side side) {
        return side == Side.ROWS ? foldedRows : foldedColumns;
    }

    public boolean shows(Part part) {
        return !without.contains(part);
    }

    /** Forgets the folds and the sort that named groups of the old fields. */
    public PivotSpec with(Side side, List<PivotField> fields) {
        return side == Side.ROWS
                ? new PivotSpec(fields, columns, values, without, sort, List.of(), foldedColumns)
                : new PivotSpec(rows, fields, values, without, sortByTotal(), foldedRows, List.of());
    }

    public PivotSpec withValues(List<PivotValue> others) {
        return new PivotSpec(
                rows, columns, others, without, others.size() < values.size() ? null : sort, foldedRows, foldedColumns);
    }

    public PivotSpec with(Part part, boolean shown) {
        List<Part> off = Stream.of(Part.values())
                .filter(each -> each == part ? !shown : !shows(each))
                .toList();
        return new PivotSpec(rows, columns, values, off, sort, foldedRows, foldedColumns);
    }

    public PivotSpec sorted(@Nullable PivotSort by) {
        return new PivotSpec(rows, columns, values, without, by, foldedRows, foldedColumns);
    }

    public PivotSpec folding(Side side, List<GroupPath> groups) {
        return side == Side.ROWS
                ? new PivotSpec(rows, columns, values, without, sort, groups, foldedColumns)
                : new PivotSpec(rows, columns, values, without, sort, foldedRows, groups);
    }

    public PivotSpec swapped() {
        return new PivotSpec(columns, rows, values, without, sortByTotal(), foldedColumns, foldedRows);
    }

    /** Without the choices that change only the layout: pivots that are equal in this form have equal figures. */
    public PivotSpec figuresOnly() {
        return of(
                rows,
                columns,
                values.stream().map(value -> value.asPercentOf(null)).toArray(PivotValue[]::new));
    }

    /** "Sum of amount by product and shop". */
    public String title() {
        List<String> fields = Stream.concat(rows.stream(), columns.stream())
                .map(PivotField::label)
                .toList();
        String first = values.get(0).label();
        Stream<String> others = values.stream()
                .skip(1)
                .map(PivotValue::label)
                .map(label -> Character.toLowerCase(label.charAt(0)) + label.substring(1));
        return Words.list(Stream.concat(Stream.of(first), others).toList())
                + (fields.isEmpty() ? "" : " by " + Words.list(fields));
    }

    public PivotSpec renamed(Rename rename) {
        return new PivotSpec(
                rows.stream().map(field -> field.renamed(rename)).toList(),
                columns.stream().map(field -> field.renamed(rename)).toList(),
                values.stream().map(value -> value.renamed(rename)).toList(),
                without,
                sort,
                foldedRows,
                foldedColumns);
    }

    private @Nullable PivotSort sortByTotal() {
        return sort != null && sort.column().depth() == 0 ? sort : null;
    }
}
