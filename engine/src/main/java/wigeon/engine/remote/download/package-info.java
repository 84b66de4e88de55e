/** Downloads files from S3 and the web into a local folder that mirrors them. */
@NullMarked
package wigeon.engine.remote.download;

import org.jspecify.annotations.NullMarked;
