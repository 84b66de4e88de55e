/** Works out which type every value of a text column survives, and writes the SQL that converts them. */
@NullMarked
package wigeon.engine.source.values;

import org.jspecify.annotations.NullMarked;
