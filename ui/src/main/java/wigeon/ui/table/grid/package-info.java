/** A grid of any size, drawn on a canvas and worked by mouse and keyboard. */
@NullMarked
package wigeon.ui.table.grid;

import org.jspecify.annotations.NullMarked;
