/** The note that Wigeon leaves in each folder it writes. */
@NullMarked
package wigeon.engine.source.manifest;

import org.jspecify.annotations.NullMarked;
