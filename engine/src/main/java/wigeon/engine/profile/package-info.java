/** Summarises each column of a result: its spread, its most frequent values and how much is missing. */
@NullMarked
package wigeon.engine.profile;

import org.jspecify.annotations.NullMarked;
