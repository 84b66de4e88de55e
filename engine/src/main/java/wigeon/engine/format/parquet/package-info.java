/** Reads Parquet files. */
@NullMarked
package wigeon.engine.format.parquet;

import org.jspecify.annotations.NullMarked;
