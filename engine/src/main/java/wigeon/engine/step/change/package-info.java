/** The ways to change the values of any number of columns where they stand. */
@NullMarked
package wigeon.engine.step.change;

import org.jspecify.annotations.NullMarked;
