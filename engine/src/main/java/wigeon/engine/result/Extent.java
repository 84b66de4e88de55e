package wigeon.engine.result;

/**
 * A SELECT of up to {@code limit} of a result's rows, from row {@code first}.
 *
 * @param fromFiles false if it starts from stored rows
 */
record Extent(String select, long first, long limit, boolean fromFiles) {}
