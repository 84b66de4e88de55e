/** The dialects of PostgreSQL and Trino, which refuse whatever they cannot do exactly as DuckDB does. */
@NullMarked
package wigeon.engine.render.sql.server;

import org.jspecify.annotations.NullMarked;
