package wigeon.engine.plan;

/** A step needs something from the data, which planning does not read. The message says what, in words. */
final class Unanswered extends RuntimeException {
    private final transient Runnable reading;

    Unanswered(String what, Runnable reading) {
        super(what, null, false, false);
        this.reading = reading;
    }

    /** Reads the data. The next planning finds the answer, or the reason why there is none. */
    void answer() {
        reading.run();
    }
}
