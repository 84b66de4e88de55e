/** Looks at files rather than their rows: a dataset's folder tree, and the inside of a Parquet file. */
@NullMarked
package wigeon.engine.inspect;

import org.jspecify.annotations.NullMarked;
