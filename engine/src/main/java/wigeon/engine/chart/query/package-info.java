/** Builds the relations that give a chart's numbers, and reads their rows into marks. */
@NullMarked
package wigeon.engine.chart.query;

import org.jspecify.annotations.NullMarked;
