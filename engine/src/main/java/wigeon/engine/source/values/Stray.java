package wigeon.engine.source.values;

/** A value that is no number, date or time, with how often it occurs and where it first does. */
public record Stray(String text, long count, String file, long line) {}
