package wigeon.engine.format.excel;

/** What a cell holds, in a workbook of any kind. */
sealed interface SheetCell {
    record Text(String text) implements SheetCell {}

    /** A number, whose format says what it means. */
    record Styled(String number, CellStyle style, boolean startsIn1904) implements SheetCell {}

    /** A date, time or truth value, spelled as in ISO. */
    record Plain(String spelling) implements SheetCell {
        static Plain of(boolean truth) {
            return new Plain(String.valueOf(truth));
        }
    }

    /** An error, such as #DIV/0!. */
    record Failed(String code) implements SheetCell {}

    /** A formula that was saved without its result. */
    record NotCalculated() implements SheetCell {}
}
