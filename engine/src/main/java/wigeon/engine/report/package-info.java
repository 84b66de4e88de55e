/** The cards of a project's report, as immutable records. */
@NullMarked
package wigeon.engine.report;

import org.jspecify.annotations.NullMarked;
