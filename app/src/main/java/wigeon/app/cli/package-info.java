/** The command line: thin commands over the engine. */
@NullMarked
package wigeon.app.cli;

import org.jspecify.annotations.NullMarked;
