/** The result as the table shows it: its pages of cells, their spelling and the selection. */
@NullMarked
package wigeon.ui.table.rows;

import org.jspecify.annotations.NullMarked;
