package wigeon.engine.render.sql;

import java.util.List;
import java.util.Optional;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.relation.Relation;

/** What differs between the SQL of one database and another's. A server's throws where it cannot give the same answer. */
public interface SqlDialect {
    /** Writes the inputs of a node. */
    interface Inputs {
        SqlRows rows(Relation input, boolean ordered);
    }

    /** The node in the dialect's own way; empty if {@link SqlRenderer}'s will do. */
    Optional<SqlRows> node(Relation node, boolean ordered, Inputs inputs);

    /** The value, which may be NaN. */
    Fragment expression(Expression expression, ExpressionSql sql);

    /** See {@link ExpressionSql#beside}. */
    Fragment beside(Literal literal);

    /** See {@link ExpressionSql#test}. */
    Fragment test(Call call, ExpressionSql sql);

    Fragment withoutNaN(Fragment number);

    /** What text is compared by: its place among {@code names}, or with none, its place in a dictionary. */
    Fragment textKey(Fragment text, List<String> names);

    /** The terms of an ORDER BY that puts text as in a dictionary. */
    List<String> dictionaryOrder(Fragment text);

    /** Whether it has DuckDB's shorthands: "* REPLACE", "AS MATERIALIZED" and subqueries without a name. */
    boolean hasShorthands();
}
