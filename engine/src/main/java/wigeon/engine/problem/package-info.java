/** Failures that are explained to the user, kept apart from Wigeon's own faults. */
@NullMarked
package wigeon.engine.problem;

import org.jspecify.annotations.NullMarked;
