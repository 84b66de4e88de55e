/** A column's values with their counts, and proposals for which of them are spellings of the same thing. */
@NullMarked
package wigeon.engine.spelling;

import org.jspecify.annotations.NullMarked;
