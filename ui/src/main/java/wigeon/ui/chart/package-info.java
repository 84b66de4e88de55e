/** The Chart tab, and drawing charts to files. */
@NullMarked
package wigeon.ui.chart;

import org.jspecify.annotations.NullMarked;
