/** Fetches data from servers into ordinary local files, and only when the user asks. */
@NullMarked
package wigeon.engine.remote;

import org.jspecify.annotations.NullMarked;
