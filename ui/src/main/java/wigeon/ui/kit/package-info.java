/** The theme and the small controls that every feature uses. */
@NullMarked
package wigeon.ui.kit;

import org.jspecify.annotations.NullMarked;
