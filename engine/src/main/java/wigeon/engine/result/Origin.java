package wigeon.engine.result;

/** What a result's rows were computed from. */
public enum Origin {
    FILES,
    FAST_COPY,
    STORED_ROWS,
    SERVER
}
