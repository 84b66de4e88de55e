package wigeon.ui.chart.draw;

import org.jfree.data.Range;

/** The stretches of the x and y scales to show, in place of everything. */
public record Zoom(Range x, Range y) {}
