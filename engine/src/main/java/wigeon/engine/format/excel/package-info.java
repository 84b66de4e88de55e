/** Reads and writes Excel workbooks a row at a time, so that their size does not matter. */
@NullMarked
package wigeon.engine.format.excel;

import org.jspecify.annotations.NullMarked;
