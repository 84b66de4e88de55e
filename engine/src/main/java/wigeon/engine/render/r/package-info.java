/** Relations and expressions as dplyr and tidyr. */
@NullMarked
package wigeon.engine.render.r;

import org.jspecify.annotations.NullMarked;
