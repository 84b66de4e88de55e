/** Reads JSON and JSON Lines, with nested fields as columns. */
@NullMarked
package wigeon.engine.format.json;

import org.jspecify.annotations.NullMarked;
