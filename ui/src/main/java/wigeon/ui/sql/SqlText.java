package wigeon.ui.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** SQL cut into lines, and each line into pieces that are coloured alike. */
final class SqlText {
    /** What a piece is. The names are the groups of {@link #PIECES} and the classes of the style sheet. */
    enum Kind {
        COMMENT,
        NAME,
        VALUE,
        KEYWORD,
        PLAIN
    }

    record Piece(Kind kind, String text) {}

    /** {@code number} tells equal lines apart. */
    record Line(int number, List<Piece> pieces) {
        String text() {
            return pieces.stream().map(Piece::text).collect(Collectors.joining());
        }

        boolean isHeading() {
            return !pieces.isEmpty() && pieces.get(0).kind() == Kind.COMMENT;
        }
    }

    // Wigeon writes keywords, and nothing else outside quotes, in capitals.
    private static final Pattern PIECES = Pattern.compile("(?<COMMENT>--.*)|(?<NAME>\"[^\"]*\")"
            + "|(?<VALUE>'[^']*'|\\d[\\d.]*)|(?<KEYWORD>[A-Z]{2,}\\b)|(?<PLAIN>\\w+|[^-\"'\\w]+|(?s:.))");

    private SqlText() {}

    static List<Line> lines(String sql) {
        List<List<Piece>> lines = new ArrayList<>(List.of(new ArrayList<>()));
        Matcher found = PIECES.matcher(sql);
        while (found.find()) {
            Kind kind = Stream.of(Kind.values())
                    .filter(candidate -> found.group(candidate.name()) != null)
                    .findFirst()
                    .orElseThrow();
            String[] parts = found.group().split("\n", -1);
            for (int part = 0; part < parts.length; part++) {
                if (part > 0) {
                    lines.add(new ArrayList<>());
                }
                if (!parts[part].isEmpty()) {
                    lines.get(lines.size() - 1).add(new Piece(kind, parts[part]));
                }
            }
        }
        return IntStream.range(0, lines.size())
                .mapToObj(index -> new Line(index + 1, List.copyOf(lines.get(index))))
                .toList();
    }
}
