/** Parquet copies of slow sources, made on request and kept in the user's cache folder. */
@NullMarked
package wigeon.engine.fastcopy;

import org.jspecify.annotations.NullMarked;
