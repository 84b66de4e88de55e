/** An editor for each kind of step. */
@NullMarked
package wigeon.ui.steps.editor;

import org.jspecify.annotations.NullMarked;
