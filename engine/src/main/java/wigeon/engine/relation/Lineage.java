package wigeon.engine.relation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DatePart;
import wigeon.engine.schema.Derivation;
import wigeon.engine.source.dataset.Dataset;

/** Follows columns between a relation and the main data that it starts from. */
public final class Lineage {
    private static final Map<Operation, DatePart> DATE_PARTS = Map.of(
            Operation.YEAR, DatePart.YEAR,
            Operation.MONTH, DatePart.MONTH,
            Operation.DAY, DatePart.DAY,
            Operation.DAY_OF_YEAR, DatePart.DAY_OF_YEAR);

    private Lineage() {}

    /** The name of the main data's column whose values a column still has. */
    public static Optional<String> origin(Relation relation, String column) {
        return relation.inputs().isEmpty()
                ? Optional.of(column)
                : Optional.ofNullable(relation.copies().get(column))
                        .flatMap(name -> origin(relation.inputs().get(0), name));
    }

    /** The data, if the rows are just those of a source, under whatever names of tables. */
    public static Optional<Dataset> untouched(Relation relation) {
        if (relation instanceof TableNode table) {
            return untouched(table.input());
        }
        return relation instanceof ScanNode scan ? Optional.of(scan.dataset()) : Optional.empty();
    }

    /** The main data's folder columns that still equal a part of a date column, under their present names. */
    public static List<Derivation> folderDerivations(Relation relation) {
        return derivations(relation, false);
    }

    /** Those, and the columns that steps have made from a part of a date column. */
    public static List<Derivation> derivations(Relation relation) {
        return derivations(relation, true);
    }

    /** The folder column that holds the value already, which a filter can then skip files by; otherwise the value. */
    public static Expression orFolderColumn(Expression value, Relation input) {
        return folderDerivations(input).stream()
                .filter(known -> derivation(new Output(known.column(), value)).equals(Optional.of(known)))
                .flatMap(known -> input.schema().find(known.column()).stream())
                .filter(column -> column.type() == ColumnType.WHOLE_NUMBER)
                .findFirst()
                .<Expression>map(Reference::new)
                .orElse(value);
    }

    private static List<Derivation> derivations(Relation relation, boolean withMade) {
        if (relation.inputs().isEmpty()) {
            return relation instanceof ScanNode scan ? scan.dataset().derivations() : List.of();
        }
        List<Derivation> found = new ArrayList<>();
        for (Derivation known : derivations(relation.inputs().get(0), withMade)) {
            copyOf(known.column(), relation)
                    .flatMap(column -> onCopyOfDate(known, column, relation))
                    .ifPresent(found::add);
        }
        if (withMade && relation instanceof ProjectNode project) {
            project.outputs().stream()
                    .flatMap(output -> derivation(output).stream())
                    .forEach(made -> onCopyOfDate(made, made.column(), relation).ifPresent(found::add));
        }
        return found;
    }

    private static Optional<Derivation> derivation(Output output) {
        if (output.value() instanceof Call call && call.argument(0) instanceof Reference date) {
            return Optional.ofNullable(DATE_PARTS.get(call.operation()))
                    .map(part -> new Derivation(
                            output.name(),
                            date.column().name(),
                            part,
                            date.column().zone()));
        }
        return Optional.empty();
    }

    private static Optional<Derivation> onCopyOfDate(Derivation known, String column, Relation relation) {
        return copyOf(known.dateColumn(), relation)
                .map(date -> new Derivation(column, date, known.part(), known.zone()));
    }

    private static Optional<String> copyOf(String inputColumn, Relation relation) {
        Map<String, String> copies = relation.copies();
        return relation.schema().names().stream()
                .filter(name -> inputColumn.equalsIgnoreCase(copies.get(name)))
                .findFirst();
    }
}
