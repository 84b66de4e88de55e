/** Reads tables from DuckDB database files, and saves results into them. */
@NullMarked
package wigeon.engine.format.duckdb;

import org.jspecify.annotations.NullMarked;
