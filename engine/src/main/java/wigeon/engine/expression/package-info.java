/** A typed tree for what is worked out from rows, and the one statement of what each operation means. */
@NullMarked
package wigeon.engine.expression;

import org.jspecify.annotations.NullMarked;
