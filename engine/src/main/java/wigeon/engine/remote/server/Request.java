package wigeon.engine.remote.server;

import wigeon.engine.schema.Schema;

/**
 * A SELECT in a server's language.
 *
 * @param rows a SELECT of the same rows with all their columns, by which they are counted, agreed to and known again
 * @param most the most rows that it can give
 * @param guessable whether the server's estimate of its rows is worth going by, which a summary's is not
 */
public record Request(String select, String rows, Schema schema, long most, boolean guessable) {

    public Request(String select, Schema schema, long most, boolean guessable) {
        this(select, select, schema, most, guessable);
    }

    /** This one, known to ask for some of the columns of {@code whole}. */
    public Request ofRows(Request whole) {
        return new Request(select, whole.rows, schema, most, guessable);
    }

    /** Any {@code count} of its rows, or the first if it is sorted. */
    public Request first(long count) {
        String limit = "\nLIMIT " + count;
        return most <= count ? this : new Request(select + limit, rows + limit, schema, count, false);
    }
}
