/** The building blocks of readable SQL. All quoting lives here. */
@NullMarked
package wigeon.engine.sql;

import org.jspecify.annotations.NullMarked;
