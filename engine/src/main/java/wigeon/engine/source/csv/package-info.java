/** Reads CSV and other separated text. */
@NullMarked
package wigeon.engine.source.csv;

import org.jspecify.annotations.NullMarked;
