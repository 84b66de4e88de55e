package wigeon.engine.convert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DatePart;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** What one level of folders goes by: a column, or a part of the date in it. */
public record SplitKey(String column, @Nullable DatePart part) {
    private static final Pattern CALL = Pattern.compile("(\\w+)\\((.+)\\)");

    public static SplitKey of(String column) {
        return new SplitKey(column, null);
    }

    /** Reads a column's name or, where no column has that name, a part such as {@code year(pickup)}. */
    public static SplitKey parse(String text, Schema schema) {
        Matcher call = CALL.matcher(text.strip());
        if (schema.find(text).isPresent()) {
            return of(text);
        }
        return Arrays.stream(DatePart.values())
                .filter(part -> call.matches() && part.name().equalsIgnoreCase(call.group(1)))
                .findFirst()
                .map(part -> new SplitKey(call.group(2), part))
                .orElse(of(text.strip()));
    }

    /** Everything that a table can be split by. */
    public static List<SplitKey> choices(Schema schema) {
        List<SplitKey> choices = new ArrayList<>();
        for (Column column : schema.columns()) {
            if (column.type().hasDate()) {
                Arrays.stream(DatePart.values()).forEach(part -> choices.add(new SplitKey(column.name(), part)));
            }
            if (column.type() != ColumnType.OTHER) {
                choices.add(of(column.name()));
            }
        }
        return choices;
    }

    /** "CheckoutYear", or "month of pickup". */
    public String label() {
        return part == null ? column : part.label() + " of " + column;
    }

    public static String labels(List<SplitKey> keys) {
        return Words.list(keys.stream().map(SplitKey::label).toList());
    }

    /** The key's value in a row of a table with these columns. */
    public String sql(Schema schema) {
        Column found = Split.column(schema, column);
        if (part == null) {
            return Sql.name(found.name());
        }
        if (!found.type().hasDate()) {
            throw new Problem(Words.quoted(column) + " holds no dates, so it has no " + part.label()
                    + ". Split by the column itself, or change its type first.");
        }
        return part.sqlFunction() + "(" + Sql.local(found) + ")";
    }
}
