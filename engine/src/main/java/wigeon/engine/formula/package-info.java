/** Spreadsheet-like formulas: how they are read, the functions they may call, and the SQL they become. */
@NullMarked
package wigeon.engine.formula;

import org.jspecify.annotations.NullMarked;
