/** What the user can do to the list of steps, and the look-ups behind their editors. */
@NullMarked
package wigeon.ui.steps;

import org.jspecify.annotations.NullMarked;
