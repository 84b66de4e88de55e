package wigeon.engine.step.input;

import java.util.List;
import wigeon.engine.duckdb.Row;
import wigeon.engine.plan.guard.SafeSelect;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceSpec;

/** What a step may find out while it is compiled. Answers are remembered, so asking again after each edit is cheap. */
public interface Lookups {
    /** The columns of a SELECT that reads no files. */
    Schema describe(String select);

    /** Other data, with every value checked. */
    Dataset open(SourceSpec source);

    /** The rows of a small SELECT over the step's input. */
    List<Row> rows(String select);

    /** Checks a SELECT that a user wrote over the table {@code previous}; a {@link Problem} unless it is safe. */
    SafeSelect vet(String select, Schema previous);
}
