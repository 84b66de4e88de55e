/** Whole scripts in SQL, R and Python, and the lines that open an output. */
@NullMarked
package wigeon.engine.code;

import org.jspecify.annotations.NullMarked;
