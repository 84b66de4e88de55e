package wigeon.engine.practice;

import wigeon.engine.words.Words;

/** About how much practice data to make. */
public enum PracticeSize {
    SMALL("Small", 3_000_000L),
    MEDIUM("Medium", 100_000_000L),
    WORKSHOP("Workshop", 1_000_000_000L),
    LARGE("Large", 3_000_000_000L),
    FULL("Very large", 9_000_000_000L);

    private final String label;
    private final long bytes;

    PracticeSize(String label, long bytes) {
        this.label = label;
        this.bytes = bytes;
    }

    public String label() {
        return label + ", about " + Words.size(bytes);
    }

    public long bytes() {
        return bytes;
    }
}
