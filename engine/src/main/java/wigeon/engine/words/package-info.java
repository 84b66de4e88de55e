/** Counts, sizes and durations as people read them, the same on every machine. */
@NullMarked
package wigeon.engine.words;

import org.jspecify.annotations.NullMarked;
