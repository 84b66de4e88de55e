/** Computes a result once and pages through it. */
@NullMarked
package wigeon.engine.result;

import org.jspecify.annotations.NullMarked;
