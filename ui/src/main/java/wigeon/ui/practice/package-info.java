/** The window that makes practice data. */
@NullMarked
package wigeon.ui.practice;

import org.jspecify.annotations.NullMarked;
