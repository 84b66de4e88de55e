/** How a script reads a dataset's own files to get the columns that Wigeon settled on. */
@NullMarked
package wigeon.engine.render.script.reading;

import org.jspecify.annotations.NullMarked;
