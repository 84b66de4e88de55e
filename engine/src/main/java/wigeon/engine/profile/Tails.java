package wigeon.engine.profile;

/** Whether the first and the last range of a profile reach out to values far from the rest. */
public record Tails(boolean low, boolean high) {
    public static final Tails NONE = new Tails(false, false);
}
