/** The open project and what has been computed from it. Features share this, and never each other. */
@NullMarked
package wigeon.ui.document;

import org.jspecify.annotations.NullMarked;
