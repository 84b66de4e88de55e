/** What can be required of rows, and finding the rows that fail. */
@NullMarked
package wigeon.engine.step.check;

import org.jspecify.annotations.NullMarked;
