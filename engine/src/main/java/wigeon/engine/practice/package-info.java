/** Makes up look-alikes of well-known large datasets, the same every time, for lessons and benchmarks. */
@NullMarked
package wigeon.engine.practice;

import org.jspecify.annotations.NullMarked;
