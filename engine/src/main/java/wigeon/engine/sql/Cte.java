package wigeon.engine.sql;

/** One named, commented SELECT of a {@link Query}. One that is {@code materialised} is computed once, however often it is read. */
public record Cte(String name, String comment, String select, boolean materialised) {
    public Cte(String name, String comment, String select) {
        this(name, comment, select, false);
    }

    public String sql() {
        // Lines are indented by whoever builds the SELECT: doing it here would also indent inside text values.
        return Sql.comment(comment) + "\n" + name + (materialised ? " AS MATERIALIZED (\n  " : " AS (\n  ") + select
                + "\n)";
    }
}
