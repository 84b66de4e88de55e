/** Finds the files, columns and types of a table on disk. Each format has a sub-package. */
@NullMarked
package wigeon.engine.source;

import org.jspecify.annotations.NullMarked;
