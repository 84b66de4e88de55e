/** The Table tab: any number of rows and columns, with a profile in each header. */
@NullMarked
package wigeon.ui.table;

import org.jspecify.annotations.NullMarked;
