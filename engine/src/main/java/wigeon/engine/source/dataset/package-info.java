/** Opens a source as a dataset. */
@NullMarked
package wigeon.engine.source.dataset;

import org.jspecify.annotations.NullMarked;
