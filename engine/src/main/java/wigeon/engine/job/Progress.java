package wigeon.engine.job;

import java.util.OptionalDouble;

/** What a job is doing and, where it can tell, how far along it is from 0 to 1. */
public record Progress(String stage, OptionalDouble fraction) {
    static final Progress UNKNOWN = new Progress("", OptionalDouble.empty());
}
