/** The offer to speed up a slow file. */
@NullMarked
package wigeon.ui.fastcopy;

import org.jspecify.annotations.NullMarked;
