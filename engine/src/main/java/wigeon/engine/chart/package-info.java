/** What a chart shows, and the numbers behind it. */
@NullMarked
package wigeon.engine.chart;

import org.jspecify.annotations.NullMarked;
