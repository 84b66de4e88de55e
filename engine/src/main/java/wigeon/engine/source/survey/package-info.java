/** Finds a source's files, settles their format and has them checked. */
@NullMarked
package wigeon.engine.source.survey;

import org.jspecify.annotations.NullMarked;
