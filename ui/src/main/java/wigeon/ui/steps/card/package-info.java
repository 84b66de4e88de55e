/** The cards on the left of the window, one for each step. */
@NullMarked
package wigeon.ui.steps.card;

import org.jspecify.annotations.NullMarked;
