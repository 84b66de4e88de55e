/** Lists the files that the user opened, and turns the names of their folders into columns. */
@NullMarked
package wigeon.engine.source.folder;

import org.jspecify.annotations.NullMarked;
