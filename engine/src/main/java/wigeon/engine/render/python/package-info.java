/** Relations and expressions as lazy Polars. */
@NullMarked
package wigeon.engine.render.python;

import org.jspecify.annotations.NullMarked;
