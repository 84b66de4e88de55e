/** Progress and cancellation for anything that can take time. */
@NullMarked
package wigeon.engine.job;

import org.jspecify.annotations.NullMarked;
