/** The SQL tab. */
@NullMarked
package wigeon.ui.sql;

import org.jspecify.annotations.NullMarked;
