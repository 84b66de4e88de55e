/** Computes the rows after a step once, keeps what fits, and hands them out a page at a time. */
@NullMarked
package wigeon.engine.result;

import org.jspecify.annotations.NullMarked;
