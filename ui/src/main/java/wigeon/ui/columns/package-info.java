/** The Columns tab, where the user checks and changes how the data is read, and the notices about that. */
@NullMarked
package wigeon.ui.columns;

import org.jspecify.annotations.NullMarked;
