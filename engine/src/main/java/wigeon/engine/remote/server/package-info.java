/** Reads from PostgreSQL and Trino: their tables, the answers to queries, and whole copies. */
@NullMarked
package wigeon.engine.remote.server;

import org.jspecify.annotations.NullMarked;
