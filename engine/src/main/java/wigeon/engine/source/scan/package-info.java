/** What a format is asked to read, and how SQL then reads each file. */
@NullMarked
package wigeon.engine.source.scan;

import org.jspecify.annotations.NullMarked;
