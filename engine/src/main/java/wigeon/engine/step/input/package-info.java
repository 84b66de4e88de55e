/** What flows from one step to the next while they are compiled: columns, the order of the rows, and what can go wrong. */
@NullMarked
package wigeon.engine.step.input;

import org.jspecify.annotations.NullMarked;
