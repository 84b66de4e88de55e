package wigeon.engine.format;

/** How a file is made smaller. Nothing is lost by any of them. */
public enum Compression {
    SNAPPY("Snappy (fast)"),
    ZSTD("Zstandard (smaller)"),
    GZIP("Gzip (small but slow)"),
    NONE("None");

    private final String label;

    Compression(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
