/** Reads and writes Arrow IPC files, also called Feather. */
@NullMarked
package wigeon.engine.format.arrow;

import org.jspecify.annotations.NullMarked;
