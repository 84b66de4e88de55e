/** Writes relations as SQL. Hidden order columns, folder hints and the ways round an engine's faults live here alone. */
@NullMarked
package wigeon.engine.render.sql;

import org.jspecify.annotations.NullMarked;
