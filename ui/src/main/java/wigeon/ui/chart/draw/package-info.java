/** Draws a chart's numbers with JFreeChart, on any surface and without JavaFX. */
@NullMarked
package wigeon.ui.chart.draw;

import org.jspecify.annotations.NullMarked;
