/** Writes data as a file or as hive folders: staged, verified, and never over anything that was not agreed to. */
@NullMarked
package wigeon.engine.convert;

import org.jspecify.annotations.NullMarked;
