/** The screen shown while nothing is open, and the guide to a first chart. */
@NullMarked
package wigeon.ui.start;

import org.jspecify.annotations.NullMarked;
