/** The document that users edit, and its versioned JSON file. */
@NullMarked
package wigeon.engine.project;

import org.jspecify.annotations.NullMarked;
