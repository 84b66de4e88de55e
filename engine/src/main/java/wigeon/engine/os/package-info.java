/** The ways in which Windows, macOS and Linux differ. */
@NullMarked
package wigeon.engine.os;

import org.jspecify.annotations.NullMarked;
