package wigeon.engine.practice;

import java.util.List;
import java.util.Random;
import wigeon.engine.sql.Sql;

/** SQL for chance that repeats: each throw is a hash of a key and the throw's name, whatever the number of threads. */
record Dice(String key) {

    /** A whole number from 0 up to, but not including, {@code sides}. */
    String below(String name, long sides) {
        return "CAST(hash(xor(" + key + ", " + new Random(name.hashCode()).nextLong(Long.MAX_VALUE) + ")) % " + sides
                + " AS BIGINT)";
    }

    /** A number between 0 and 1, and never either. */
    String fraction(String name) {
        return "((" + below(name, 1_000_000) + " + 0.5::DOUBLE) / 1000000)";
    }

    /** A number above 0 that is 1 on average and now and then much more. */
    String skewed(String name) {
        return "(-ln(" + fraction(name) + "))";
    }

    String among(String name, List<String> texts) {
        return Sql.texts(texts) + "[1 + " + below(name, texts.size()) + "]";
    }
}
