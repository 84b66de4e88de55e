/** Matches columns across a source's files, applies the user's edits, and writes the SELECT that reads them. */
@NullMarked
package wigeon.engine.source.column;

import org.jspecify.annotations.NullMarked;
