/** Runs work off the UI thread and brings only current answers back to it. */
@NullMarked
package wigeon.ui.job;

import org.jspecify.annotations.NullMarked;
