/** The panel that shows one whole row. */
@NullMarked
package wigeon.ui.table.rowpanel;

import org.jspecify.annotations.NullMarked;
