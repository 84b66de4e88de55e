/** Foresees the files that a conversion would write, judges them, and suggests what to split by. */
@NullMarked
package wigeon.engine.convert.forecast;

import org.jspecify.annotations.NullMarked;
