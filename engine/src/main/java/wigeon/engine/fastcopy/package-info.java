/** Makes typed, columnar copies of slow sources, and looks after those that the user keeps. */
@NullMarked
package wigeon.engine.fastcopy;

import org.jspecify.annotations.NullMarked;
