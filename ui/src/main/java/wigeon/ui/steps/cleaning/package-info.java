/** The editors of the steps that clean and check data, and the window that proposes similar spellings. */
@NullMarked
package wigeon.ui.steps.cleaning;

import org.jspecify.annotations.NullMarked;
