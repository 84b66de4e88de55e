/** What a report says: each card worked out from its table, with the sources, small print and warnings. */
@NullMarked
package wigeon.ui.report.content;

import org.jspecify.annotations.NullMarked;
