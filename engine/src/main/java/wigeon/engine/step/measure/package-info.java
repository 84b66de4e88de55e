/** The figures that sum up a group of rows, and the keys that make the groups. */
@NullMarked
package wigeon.engine.step.measure;

import org.jspecify.annotations.NullMarked;
