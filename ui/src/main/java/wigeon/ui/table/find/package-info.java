/** Finding text in the table's values and in the names of its columns. */
@NullMarked
package wigeon.ui.table.find;

import org.jspecify.annotations.NullMarked;
