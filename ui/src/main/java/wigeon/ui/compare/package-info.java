/** The Compare speed window. */
@NullMarked
package wigeon.ui.compare;

import org.jspecify.annotations.NullMarked;
