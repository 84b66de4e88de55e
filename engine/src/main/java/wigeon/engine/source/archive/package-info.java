/** Unpacks ZIP archives and compressed files into working copies, within a limit on their growth. */
@NullMarked
package wigeon.engine.source.archive;

import org.jspecify.annotations.NullMarked;
