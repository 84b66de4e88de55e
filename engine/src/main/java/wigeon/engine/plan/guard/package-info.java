/** Keeps a SELECT that someone typed, or sent in a project, to the rows it is given. */
@NullMarked
package wigeon.engine.plan.guard;

import org.jspecify.annotations.NullMarked;
