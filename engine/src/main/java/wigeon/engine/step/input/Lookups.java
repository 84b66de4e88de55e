package wigeon.engine.step.input;

import java.util.List;
import wigeon.engine.duckdb.Row;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.source.dataset.Dataset;

/**
 * What a step may find out while it is planned. Planning itself reads no data: where an answer is not yet known, the
 * step is left pending, and is planned again when it is.
 */
public interface Lookups {
    /** The name of the table that the step is in. */
    String tableName();

    /** The result of another table; a {@link wigeon.engine.problem.Problem} while that is unfinished or broken. */
    Relation table(TableReference table);

    /** Other data, with every value checked. */
    Dataset open(SourceSpec source);

    /** The rows of a small relation, such as the values that make a pivot's columns. */
    List<Row> rows(Relation relation);

    /** The rows of a SELECT that a user wrote over {@code previous}; a {@link Problem} unless it is safe. */
    Relation typedSql(String select, Relation previous);
}
