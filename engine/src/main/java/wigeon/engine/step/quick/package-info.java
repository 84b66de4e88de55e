/** The steps that one click adds. */
@NullMarked
package wigeon.engine.step.quick;

import org.jspecify.annotations.NullMarked;
