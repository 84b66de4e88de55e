package wigeon.engine.sql;

import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;

/**
 * A piece of SQL that gives one value a row, and the type of that value. It can stand beside any operator: whoever
 * builds one adds the brackets.
 *
 * @param zone as in {@link Column#zone}
 */
public record Term(String sql, String sqlType, String zone) {
    private static final String NO_TYPE = "\"NULL\"";
    public static final Term MISSING = new Term("NULL", NO_TYPE);

    public Term(String sql, String sqlType) {
        this(sql, sqlType, Column.UTC);
    }

    public Term(String sql, ColumnType type) {
        this(sql, type.usualSqlType());
    }

    public static Term of(Column column) {
        return new Term(Sql.name(column.name()), column.sqlType(), column.zone());
    }

    public static Term text(String value) {
        return new Term(Sql.text(value), ColumnType.TEXT);
    }

    public ColumnType type() {
        return ColumnType.ofSql(sqlType);
    }

    public boolean isInstant() {
        return sqlType.equals(Column.INSTANT);
    }

    public boolean isFloating() {
        return sqlType.equals("DOUBLE") || sqlType.equals("FLOAT");
    }

    /** Whether this is the bare missing value, which fits wherever any type does. */
    public boolean isUntyped() {
        return sqlType.equals(NO_TYPE);
    }

    /** Other SQL of the same type. */
    public Term withSql(String newSql) {
        return new Term(newSql, sqlType, zone);
    }

    public Term cast(String newType) {
        return sqlType.equals(newType) ? this : new Term("CAST(" + sql + " AS " + newType + ")", newType);
    }

    /** A moment in time as clocks in its zone show it; anything else as it is. */
    public Term local() {
        return isInstant() ? new Term("timezone(" + Sql.text(zone) + ", " + sql + ")", "TIMESTAMP") : this;
    }

    public Term asText() {
        return local().cast("VARCHAR");
    }

    /** The SQL without its outermost brackets, for a place where it stands alone. */
    public String bare() {
        int depth = 0;
        char quote = 0;
        for (int at = 0; at < sql.length(); at++) {
            char next = sql.charAt(at);
            if (quote != 0) {
                quote = next == quote ? 0 : quote;
            } else if (next == '"' || next == '\'') {
                quote = next;
            } else if (next == '(' || next == ')') {
                depth += next == '(' ? 1 : -1;
            }
            if (depth == 0) {
                return at > 0 && at == sql.length() - 1 ? sql.substring(1, at) : sql;
            }
        }
        return sql;
    }
}
