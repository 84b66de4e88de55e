/** What Parquet and Feather files say about their columns beyond the stored types: zones, decimal places and pandas’ own types. */
@NullMarked
package wigeon.engine.format.metadata;

import org.jspecify.annotations.NullMarked;
