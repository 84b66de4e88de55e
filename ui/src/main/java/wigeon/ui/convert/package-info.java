/** The Convert and Export windows. */
@NullMarked
package wigeon.ui.convert;

import org.jspecify.annotations.NullMarked;
