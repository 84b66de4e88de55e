package wigeon.engine.schema;

/** Says that a folder column always equals a part of a date column, as clocks in {@code zone} show it. */
public record Derivation(String column, String dateColumn, DatePart part, String zone) {}
