package wigeon.ui.table.rowpanel;

/** Lays out the text of a list or a nested record with an item a line. */
final class Outline {
    private static final int DEEPEST_INDENT = 20;

    private Outline() {}

    static String of(String value) {
        if (!value.startsWith("[") && !value.startsWith("{")) {
            return value;
        }
        StringBuilder outline = new StringBuilder();
        int depth = 0;
        boolean quoted = false;
        int index = 0;
        while (index < value.length()) {
            char character = value.charAt(index++);
            char next = index < value.length() ? value.charAt(index) : ' ';
            boolean opens = character == '[' || character == '{';
            if (quoted || character == '\'') {
                outline.append(character);
                quoted ^= character == '\'';
                if (character == '\\' && index < value.length()) {
                    outline.append(next);
                    index++;
                }
            } else if (opens && (next == ']' || next == '}')) {
                outline.append(character).append(next);
                index++;
            } else if (opens) {
                outline.append(character).append(newLine(++depth));
            } else if (character == ']' || character == '}') {
                outline.append(newLine(--depth)).append(character);
            } else if (character == ',' && next == ' ') {
                outline.append(character).append(newLine(depth));
                index++;
            } else {
                outline.append(character);
            }
        }
        return outline.toString();
    }

    private static String newLine(int depth) {
        return "\n" + "   ".repeat(Math.max(0, Math.min(DEEPEST_INDENT, depth)));
    }
}
