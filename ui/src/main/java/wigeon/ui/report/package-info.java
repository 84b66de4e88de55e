/** The report in the window: its cards, its page, adding to it and exporting it. */
@NullMarked
package wigeon.ui.report;

import org.jspecify.annotations.NullMarked;
