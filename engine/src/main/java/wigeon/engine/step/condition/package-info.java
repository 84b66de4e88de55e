/** Tests of a row, as filters, measures and if/then columns use them. */
@NullMarked
package wigeon.engine.step.condition;

import org.jspecify.annotations.NullMarked;
