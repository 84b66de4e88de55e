package wigeon.engine.remote.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.words.Words;

/** Chooses for each copied column a type that holds every one of its values, or leaves it as text and says why. */
final class ExactTypes {
    private final Session session;
    private final String staged;
    private final List<String> remarks = new ArrayList<>();

    /** {@code staged} is the table of the rows as text. */
    ExactTypes(Session session, String staged) {
        this.session = session;
        this.staged = staged;
    }

    List<String> remarks() {
        return remarks;
    }

    /** The expression that turns the staged column {@code text} into the column's values. */
    String expression(ServerColumn column, String text) {
        String list = StagedRows.list(text);
        if (column.array()
                && example("SELECT " + text + " AS v FROM " + staged, "starts_with(v, '[[')")
                        .isPresent()) {
            return asText(column, text, "its lists have more than one dimension");
        }
        String plain = column.array() ? list : text;
        String values = "SELECT " + (column.array() ? "unnest(" + list + ")" : text) + " AS v FROM " + staged;
        String type = column.elementType();
        if (type.equals("VARCHAR")) {
            return plain;
        }
        if (column.hasOpenDigits()) {
            Row digits = session.row("SELECT coalesce(max(length(ltrim(split_part(v, '.', 1), '-0'))), 0),"
                    + " coalesce(max(length(rtrim(split_part(v, '.', 2), '0'))), 0) FROM (" + values + ")");
            long needed = digits.whole(0) + digits.whole(1);
            if (needed > DataType.MOST_DIGITS) {
                return asText(column, plain, "its numbers need " + needed + " digits and a number column holds 38");
            }
            type = ServerColumn.decimal((int) digits.whole(0), (int) digits.whole(1));
        }
        if (column.isNumeric() || ColumnType.ofSql(type).hasDate()) {
            Optional<String> misfit =
                    example(values, "v IS NOT NULL AND " + StagedRows.converted("v", type) + " IS NULL");
            if (misfit.isPresent()) {
                return asText(column, plain, "it holds " + Words.quoted(misfit.get()));
            }
        }
        return column.array()
                ? "list_transform(" + list + ", lambda v: " + StagedRows.converted("v", type) + ")"
                : StagedRows.converted(text, type);
    }

    private Optional<String> example(String values, String condition) {
        return session.rows("SELECT v FROM (" + values + ") WHERE " + condition + " LIMIT 1").stream()
                .map(row -> row.text(0))
                .findFirst();
    }

    private String asText(ServerColumn column, String expression, String reason) {
        remarks.add(Words.quoted(column.name()) + " was copied as text, because " + reason + ".");
        return expression;
    }
}
