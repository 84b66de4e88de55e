/** The Code tab: the steps as SQL, R or Python. */
@NullMarked
package wigeon.ui.code;

import org.jspecify.annotations.NullMarked;
