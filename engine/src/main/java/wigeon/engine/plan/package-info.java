/** Turns steps into relations, and says what is broken and why. */
@NullMarked
package wigeon.engine.plan;

import org.jspecify.annotations.NullMarked;
