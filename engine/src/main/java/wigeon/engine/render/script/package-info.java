/** What scripts in R and Python share: a relation as pipes of verbs, and the pieces that code is put together from. */
@NullMarked
package wigeon.engine.render.script;

import org.jspecify.annotations.NullMarked;
