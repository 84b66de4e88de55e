/** The DuckDB instance: connections, progress, cancelling and errors in plain words. */
@NullMarked
package wigeon.engine.duckdb;

import org.jspecify.annotations.NullMarked;
