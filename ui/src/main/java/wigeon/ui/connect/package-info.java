/** Fetching data from databases and the web, and choosing among the tables of a file. */
@NullMarked
package wigeon.ui.connect;

import org.jspecify.annotations.NullMarked;
