package wigeon.engine.pipeline;

/** One card in the list of steps. */
public record Step(long firstRows) {}
