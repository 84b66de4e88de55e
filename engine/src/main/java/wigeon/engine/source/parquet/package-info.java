/** Reads Parquet files. */
@NullMarked
package wigeon.engine.source.parquet;

import org.jspecify.annotations.NullMarked;
