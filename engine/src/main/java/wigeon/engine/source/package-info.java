/** What to read, and what a format says of the files that it has read. */
@NullMarked
package wigeon.engine.source;

import org.jspecify.annotations.NullMarked;
