package wigeon.engine.sql;

/** One named, commented SELECT of a {@link Query}. */
public record Cte(String name, String comment, String select) {

    String sql() {
        // Lines are indented by whoever builds the SELECT: doing it here would also indent inside text values.
        return Sql.comment(comment) + "\n" + name + " AS (\n  " + select + "\n)";
    }
}
