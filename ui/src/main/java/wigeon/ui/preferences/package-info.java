/** What Wigeon remembers between runs. */
@NullMarked
package wigeon.ui.preferences;

import org.jspecify.annotations.NullMarked;
