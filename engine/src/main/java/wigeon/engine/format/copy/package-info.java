/** Working copies, as CSV or Parquet, of files that DuckDB cannot read itself. */
@NullMarked
package wigeon.engine.format.copy;

import org.jspecify.annotations.NullMarked;
