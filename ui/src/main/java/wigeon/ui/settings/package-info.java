/** The Settings window. */
@NullMarked
package wigeon.ui.settings;

import org.jspecify.annotations.NullMarked;
