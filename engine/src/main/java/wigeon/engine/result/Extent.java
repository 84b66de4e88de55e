package wigeon.engine.result;

/** A SELECT of up to {@code limit} of a result's rows, from row {@code first}. */
record Extent(String select, long first, long limit, Origin origin) {}
