/** The strip of a project's tables, and what the user can do to them. */
@NullMarked
package wigeon.ui.tables;

import org.jspecify.annotations.NullMarked;
