/** A finished table of headings and cells, as the window and each export of a report show it. */
@NullMarked
package wigeon.engine.display;

import org.jspecify.annotations.NullMarked;
