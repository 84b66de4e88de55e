/** A tree of what is done to rows, which knows its columns, their order and the bounds on their number. */
@NullMarked
package wigeon.engine.relation;

import org.jspecify.annotations.NullMarked;
