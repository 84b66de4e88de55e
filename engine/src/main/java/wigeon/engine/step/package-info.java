/** Steps as immutable records: the SQL and columns after each, and what is broken and why. */
@NullMarked
package wigeon.engine.step;

import org.jspecify.annotations.NullMarked;
