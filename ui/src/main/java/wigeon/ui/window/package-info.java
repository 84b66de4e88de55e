/** The frame around the features: menus, toolbar, tabs and status bar; opening, saving and recovering. */
@NullMarked
package wigeon.ui.window;

import org.jspecify.annotations.NullMarked;
