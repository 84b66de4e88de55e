/** Everything Wigeon does to data, with no user interface. {@link wigeon.engine.Engine} is the way in. */
@NullMarked
package wigeon.engine;

import org.jspecify.annotations.NullMarked;
