package wigeon.engine.render.sql;

import java.util.List;
import java.util.Optional;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.relation.Relation;
import wigeon.engine.sql.Sql;

/** The SQL of this computer's DuckDB, which can do everything. */
enum DuckDbDialect implements SqlDialect {
    INSTANCE,
    /** With the checks of {@link TextGrowth}. */
    CHECKING_LENGTHS {
        @Override
        public Fragment expression(Expression expression, ExpressionSql sql) {
            Optional<Fragment> checked =
                    expression instanceof Call call ? TextGrowth.checked(call, sql) : Optional.empty();
            return checked.orElseGet(() -> super.expression(expression, sql));
        }
    };

    @Override
    public Optional<SqlRows> node(Relation node, boolean ordered, Inputs inputs) {
        return Optional.empty();
    }

    @Override
    public Fragment expression(Expression expression, ExpressionSql sql) {
        return expression instanceof Case choice && LookupSql.suits(choice)
                ? LookupSql.of(choice, sql)
                : expression.accept(sql);
    }

    @Override
    public Fragment beside(Literal literal) {
        return LiteralSql.beside(literal);
    }

    @Override
    public Fragment test(Call call, ExpressionSql sql) {
        return ComparisonOperators.test(call, sql);
    }

    @Override
    public Fragment withoutNaN(Fragment number) {
        // Unlike nullif, this costs nothing where a file's statistics rule NaN out.
        return Fragment.template("CASE WHEN isnan($1) THEN NULL ELSE $1 END", number);
    }

    @Override
    public Fragment textKey(Fragment text, List<String> names) {
        return names.isEmpty()
                ? Fragment.template("(strip_accents(lower($1)) || chr(0) || $1)", text)
                : Fragment.closed("list_position(" + Sql.texts(names) + ", " + text.sql() + ")");
    }

    /** The same order as the key's, in words that a reader knows. */
    @Override
    public List<String> dictionaryOrder(Fragment text) {
        return List.of(text.sql() + " COLLATE NOCASE.NOACCENT", text.sql());
    }

    @Override
    public boolean hasShorthands() {
        return true;
    }
}
