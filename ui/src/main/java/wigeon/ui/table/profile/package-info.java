/** The profiles of the columns in view, in words and on a card. */
@NullMarked
package wigeon.ui.table.profile;

import org.jspecify.annotations.NullMarked;
