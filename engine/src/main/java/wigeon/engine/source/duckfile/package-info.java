/** Reads tables from DuckDB database files, and saves results into them. */
@NullMarked
package wigeon.engine.source.duckfile;

import org.jspecify.annotations.NullMarked;
