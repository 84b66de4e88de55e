/** Where the copies of a source are kept, and for how long. */
@NullMarked
package wigeon.engine.source.copy;

import org.jspecify.annotations.NullMarked;
