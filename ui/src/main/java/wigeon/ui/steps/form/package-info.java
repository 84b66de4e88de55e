/** The fields that editors are made of, each tied to a part of a step. */
@NullMarked
package wigeon.ui.steps.form;

import org.jspecify.annotations.NullMarked;
