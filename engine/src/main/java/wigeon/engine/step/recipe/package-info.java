/** The ways to work out a new column: ready-made forms, figures for a row's group, and formulas. */
@NullMarked
package wigeon.engine.step.recipe;

import org.jspecify.annotations.NullMarked;
