/** Columns and their types, in the words that users see. */
@NullMarked
package wigeon.engine.schema;

import org.jspecify.annotations.NullMarked;
