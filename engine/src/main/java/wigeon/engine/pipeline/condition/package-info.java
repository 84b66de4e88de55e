/** Tests of a row, as filters, measures and if/then columns use them. */
@NullMarked
package wigeon.engine.pipeline.condition;

import org.jspecify.annotations.NullMarked;
