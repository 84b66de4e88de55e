/** Times steps on several layouts of the same data, or several questions on one, and checks that the answers agree. */
@NullMarked
package wigeon.engine.compare;

import org.jspecify.annotations.NullMarked;
