/** What a file format must do to be written, and the two that DuckDB writes itself. */
@NullMarked
package wigeon.engine.format;

import org.jspecify.annotations.NullMarked;
