/** Reads CSV and other separated text. */
@NullMarked
package wigeon.engine.format.csv;

import org.jspecify.annotations.NullMarked;
