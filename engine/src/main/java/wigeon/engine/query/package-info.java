/** Runs relations whose answers are small. */
@NullMarked
package wigeon.engine.query;

import org.jspecify.annotations.NullMarked;
