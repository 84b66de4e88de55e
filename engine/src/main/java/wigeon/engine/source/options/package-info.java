/** The user's choices about how files and their columns are read. */
@NullMarked
package wigeon.engine.source.options;

import org.jspecify.annotations.NullMarked;
