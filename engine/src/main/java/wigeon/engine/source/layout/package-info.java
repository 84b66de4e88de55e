/** Finds where the table is among a file's rows, by proposing layouts and scoring how regular each makes it. */
@NullMarked
package wigeon.engine.source.layout;

import org.jspecify.annotations.NullMarked;
