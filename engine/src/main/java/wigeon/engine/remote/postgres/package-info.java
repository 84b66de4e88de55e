/** Copies PostgreSQL tables to local Parquet files. */
@NullMarked
package wigeon.engine.remote.postgres;

import org.jspecify.annotations.NullMarked;
