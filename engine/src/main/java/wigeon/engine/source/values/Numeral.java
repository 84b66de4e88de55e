package wigeon.engine.source.values;

import org.jspecify.annotations.Nullable;

/**
 * The digits of one number, read with a given decimal mark.
 *
 * @param scale how many of the digits follow the mark
 * @param grouping the character between groups of thousands, or 0
 */
record Numeral(String digits, int scale, boolean hasMark, char grouping) {
    private static final String OTHER_GROUPINGS = " \u00A0\u202F\u2009'’";

    /** Null unless the text is digits, well grouped if at all, and an optional fraction. */
    static @Nullable Numeral of(String text, DecimalMark mark) {
        StringBuilder digits = new StringBuilder(text.length());
        char grouping = 0;
        int run = 0;
        int at = 0;
        for (; at < text.length() && text.charAt(at) != mark.mark(); at++) {
            char next = text.charAt(at);
            if (isDigit(next)) {
                digits.append(next);
                run++;
                continue;
            }
            boolean first = grouping == 0
                    && run >= 1
                    && text.charAt(0) != '0'
                    && (next == mark.thousands() || OTHER_GROUPINGS.indexOf(next) >= 0);
            // India groups in twos above the thousands: 12,34,567.
            boolean later = next == grouping && (run == 3 || (run == 2 && next == ','));
            if (run > 3 || !(first || later)) {
                return null;
            }
            grouping = next;
            run = 0;
        }
        if (grouping != 0 && run != 3) {
            return null;
        }
        int whole = digits.length();
        for (int place = at + 1; place < text.length(); place++) {
            if (!isDigit(text.charAt(place))) {
                return null;
            }
            digits.append(text.charAt(place));
        }
        return new Numeral(digits.toString(), digits.length() - whole, at < text.length(), grouping);
    }

    int wholeDigits() {
        return digits.length() - scale;
    }

    boolean hasLeadingZero() {
        return wholeDigits() > 1 && digits.charAt(0) == '0';
    }

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }
}
