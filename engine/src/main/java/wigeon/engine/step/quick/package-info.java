/** The steps and keys that Wigeon proposes, from a click or from the data. */
@NullMarked
package wigeon.engine.step.quick;

import org.jspecify.annotations.NullMarked;
