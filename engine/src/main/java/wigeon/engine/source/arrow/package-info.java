/** Reads and writes Arrow IPC files, also called Feather. */
@NullMarked
package wigeon.engine.source.arrow;

import org.jspecify.annotations.NullMarked;
