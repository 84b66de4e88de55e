/** The Table tab: it puts the grid, profiles and row panel together, with menus that copy and add steps. */
@NullMarked
package wigeon.ui.table;

import org.jspecify.annotations.NullMarked;
