/** File operations that cannot leave half a file behind. */
@NullMarked
package wigeon.engine.disk;

import org.jspecify.annotations.NullMarked;
