package wigeon.engine.convert;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DatePart;
import wigeon.engine.schema.Derivation;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Cte;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/**
 * Rows on their way into folders.
 *
 * @param rows the table, with a column added for each part of a date that it is split by
 * @param partitions the columns that become folder names, outermost first
 */
public record Split(Query rows, List<Column> partitions, List<Derivation> derivations) {
    /** Stands for a missing value in {@link #folderKey}. No encoded value can be spelled so. */
    static final String MISSING = "?";

    public Split {
        partitions = List.copyOf(partitions);
        derivations = List.copyOf(derivations);
    }

    /** {@code known} are derivations that already hold for the rows. */
    public static Split of(Query rows, List<SplitKey> keys, List<Derivation> known) {
        Split split = new Split(rows, List.of(), List.of());
        for (SplitKey key : keys) {
            if (Collections.frequency(keys, key) > 1) {
                throw new Problem(Words.quoted(key.label()) + " is named twice. Split by it only once.");
            }
            split = split.by(key, known);
        }
        if (!keys.isEmpty() && split.fileColumns().isEmpty()) {
            throw new Problem(
                    "Splitting by every column leaves nothing to put in the files. Leave at least one column out.");
        }
        return split;
    }

    static Column column(Schema schema, String name) {
        return schema.find(name)
                .orElseThrow(() -> new Problem("There is no column called " + Words.quoted(name) + ". The columns "
                        + (schema.size() > 30 ? "include " : "are ")
                        + Words.list(schema.names().stream().limit(30).toList()) + "."));
    }

    private Split by(SplitKey key, List<Derivation> known) {
        Column column = column(rows.schema(), key.column());
        DatePart part = key.part();
        Optional<Derivation> existing = known.stream()
                .filter(derivation -> part == null
                        ? derivation.column().equals(column.name())
                        : derivation.equals(new Derivation(derivation.column(), column.name(), part, column.zone())))
                .filter(derivation -> rows.schema().find(derivation.column()).isPresent())
                .findFirst();
        if (existing.isPresent()) {
            return by(column(rows.schema(), existing.get().column()), existing);
        }
        if (part == null) {
            return by(column, Optional.empty());
        }
        String plain = part.name().toLowerCase(Locale.ROOT);
        String name =
                rows.schema().unusedName(rows.schema().find(plain).isEmpty() ? plain : column.name() + "_" + plain);
        return by(new Derivation(name, column.name(), part, column.zone()));
    }

    /** Adds a level of folders by a new column that holds a part of a date. */
    Split by(Derivation derivation) {
        Column date = column(rows.schema(), derivation.dateColumn());
        String value = new SplitKey(date.name(), derivation.part())
                .sql(Schema.of(new Column(date.name(), date.sqlType(), derivation.zone())));
        Column added = new Column(derivation.column(), ColumnType.WHOLE_NUMBER.usualSqlType());
        Query wider = then(
                rows,
                "*, " + value + " AS " + Sql.name(added.name()),
                new Schema(plus(rows.schema().columns(), added)));
        return new Split(wider, partitions, derivations).by(added, Optional.of(derivation));
    }

    /** Adds a level of folders by a column that the rows have. */
    Split by(Column column, Optional<Derivation> derivation) {
        if (column.type() == ColumnType.OTHER) {
            throw new Problem(Words.quoted(column.name())
                    + " holds values that cannot be folder names. Split by text, numbers or dates.");
        }
        if (partitions.contains(column)) {
            throw new Problem(Words.quoted(column.name()) + " is named twice. Split by it only once.");
        }
        return new Split(
                rows,
                plus(partitions, column),
                derivation.map(one -> plus(derivations, one)).orElse(derivations));
    }

    /** The columns that stay inside the files. */
    public List<Column> fileColumns() {
        return rows.schema().columns().stream()
                .filter(column -> !partitions.contains(column))
                .toList();
    }

    public List<String> partitionNames() {
        return partitions.stream().map(Column::name).toList();
    }

    /** SQL for text that identifies a row's folder: its percent-encoded values with "/" between them. */
    public String folderKey() {
        if (partitions.isEmpty()) {
            return "''";
        }
        return partitions.stream()
                .map(column -> {
                    String text = "CAST(" + Sql.name(column.name()) + " AS VARCHAR)";
                    return "coalesce(" + (column.type() == ColumnType.WHOLE_NUMBER ? text : "url_encode(" + text + ")")
                            + ", " + Sql.text(MISSING) + ")";
                })
                .collect(Collectors.joining(" || '/' || "));
    }

    /** One more SELECT over the rows. It must keep the columns that their order refers to. */
    static Query then(Query rows, String selectList, Schema schema) {
        Cte next = new Cte(
                "writing_" + rows.ctes().size(), "For writing", "SELECT " + selectList + " FROM " + rows.name());
        return new Query(plus(rows.ctes(), next), schema, rows.order());
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }
}
