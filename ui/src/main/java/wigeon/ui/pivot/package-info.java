/** The Pivot tab: its fields, its figures and the rows behind one of them. */
@NullMarked
package wigeon.ui.pivot;

import org.jspecify.annotations.NullMarked;
