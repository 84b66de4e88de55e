package wigeon.engine.plan.guard;

import java.util.regex.Pattern;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.SyntaxTrees;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.render.sql.WideComparisons;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;

/**
 * A SELECT that can read only the table {@code previous}, and change nothing. It has passed two separate checks: its
 * tree holds only what is allowed, and it binds in an empty DuckDB that cannot reach files or the network.
 *
 * @param sql ready to stand between brackets, on lines of its own
 * @param ordered whether its rows come in the same order on every run
 * @param rowByRow whether it passes rows on as they arrive
 */
public record SafeSelect(String sql, Schema schema, boolean ordered, boolean rowByRow) {
    private static final int LONGEST = 100_000;
    private static final Pattern FINAL_SEMICOLON = Pattern.compile(";\\s*+(--[^\\n\\r']*+)?\\z");

    /** A {@link Problem} that says what is wrong, unless the text is such a SELECT. */
    public static SafeSelect of(String text, Schema previous, Database database, Job job) {
        if (text.length() > LONGEST || text.indexOf(0) >= 0) {
            throw new Problem("This SQL is too long, or holds a character that cannot be used.");
        }
        String select = FINAL_SEMICOLON.matcher(text.strip()).replaceFirst("");
        String enclosed = "SELECT * FROM (\n" + select + "\n)";
        // Text that parses both alone and between brackets cannot close those brackets or swallow what follows them.
        SelectTree tree = SelectTree.parse(select, database, job);
        tree.requireHarmless();
        SelectTree.parse(enclosed, database, job).requireHarmless();
        SyntaxTrees trees = new SyntaxTrees(database, job);
        String guarded =
                trees.rewrite(select, typed -> WideComparisons.steered(SizeLimits.enforced(typed, trees), trees));
        Schema schema = Sandbox.describe(
                "WITH previous AS (" + Sql.standIn(previous.columns()) + ")\nSELECT * FROM (\n" + guarded + "\n)", job);
        boolean rowByRow = tree.rowByRow();
        return new SafeSelect(guarded, schema, rowByRow || tree.sorts(), rowByRow);
    }
}
