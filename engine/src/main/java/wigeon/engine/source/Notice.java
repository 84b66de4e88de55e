package wigeon.engine.source;

/** Something about how the data was read that the user should know or decide. */
public record Notice(String message) {}
