/** An editor for each kind of new column. */
@NullMarked
package wigeon.ui.steps.recipe;

import org.jspecify.annotations.NullMarked;
