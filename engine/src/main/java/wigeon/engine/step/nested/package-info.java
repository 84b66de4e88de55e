/** Taking apart lists and records, whether they have types of their own or are JSON text. */
@NullMarked
package wigeon.engine.step.nested;

import org.jspecify.annotations.NullMarked;
