/** Reads sheets of Excel and OpenDocument workbooks, and writes .xlsx. */
@NullMarked
package wigeon.engine.format.excel;

import org.jspecify.annotations.NullMarked;
