/** The Files tab: the files behind the data, and what is inside a Parquet file. */
@NullMarked
package wigeon.ui.files;

import org.jspecify.annotations.NullMarked;
