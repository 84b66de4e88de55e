/** Starts Wigeon and wires its parts together. */
@NullMarked
package wigeon.app;

import org.jspecify.annotations.NullMarked;
