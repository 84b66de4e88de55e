/** Sets a report on pages, for the window and for PDF alike. */
@NullMarked
package wigeon.ui.report.page;

import org.jspecify.annotations.NullMarked;
