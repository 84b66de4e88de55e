/** How the rows of two tables find each other, in joins and comparisons. */
@NullMarked
package wigeon.engine.step.match;

import org.jspecify.annotations.NullMarked;
