package wigeon.engine.source.layout;

import wigeon.engine.source.values.Evidence;

/** What a cell holds. A marker such as NA is nothing. */
public enum CellClass {
    NOTHING,
    WORDS,
    NUMBER,
    DATE;

    static CellClass of(String cell) {
        Evidence evidence = Evidence.of(cell);
        CellClass other = evidence.hasWords() ? WORDS : NOTHING;
        return evidence.hasDates() ? DATE : evidence.hasNumbersOrDates() ? NUMBER : other;
    }

    static boolean isWords(String cell) {
        return of(cell) == WORDS;
    }

    public boolean isValue() {
        return this == NUMBER || this == DATE;
    }
}
