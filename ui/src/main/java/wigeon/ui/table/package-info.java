/** The Table tab: a grid of any size, with column profiles and menus that add steps. */
@NullMarked
package wigeon.ui.table;

import org.jspecify.annotations.NullMarked;
