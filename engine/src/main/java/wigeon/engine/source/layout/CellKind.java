package wigeon.engine.source.layout;

import wigeon.engine.source.values.Evidence;

/** What a cell holds. A marker such as NA is nothing. */
public enum CellKind {
    NOTHING,
    WORDS,
    NUMBER,
    DATE;

    static CellKind of(String cell) {
        Evidence evidence = Evidence.of(cell);
        return evidence.hasDates()
                ? DATE
                : evidence.hasNumbersOrDates() ? NUMBER : evidence.hasWords() ? WORDS : NOTHING;
    }

    public boolean isValue() {
        return this == NUMBER || this == DATE;
    }
}
