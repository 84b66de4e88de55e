/** Pivot tables: what the user chose, the figures worked out from the rows, and their layout. */
@NullMarked
package wigeon.engine.pivot;

import org.jspecify.annotations.NullMarked;
