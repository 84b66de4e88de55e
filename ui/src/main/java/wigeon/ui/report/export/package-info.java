/** Writes a report as a workbook, a web page or a PDF, without a display. */
@NullMarked
package wigeon.ui.report.export;

import org.jspecify.annotations.NullMarked;
