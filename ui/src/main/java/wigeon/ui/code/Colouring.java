package wigeon.ui.code;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.code.Language;
import wigeon.engine.render.script.Script;

/** A script's lines, each cut into pieces that are coloured alike. */
final class Colouring {
    /** What a piece is. The names are the groups of the patterns and the classes of the style sheet. */
    enum Kind {
        COMMENT,
        NAME,
        VALUE,
        KEYWORD,
        PLAIN
    }

    record Piece(Kind kind, String text) {}

    /** {@code number} tells equal lines apart, and {@code step} is as in {@link Script.Line}. */
    record Line(int number, int step, List<Piece> pieces) {
        String text() {
            return pieces.stream().map(Piece::text).collect(Collectors.joining());
        }
    }

    // Wigeon writes keywords, and nothing else outside quotes, in capitals.
    private static final Pattern SQL = Pattern.compile("(?<COMMENT>--.*)|(?<NAME>\"[^\"]*\")"
            + "|(?<VALUE>'[^']*'|\\d[\\d.]*)|(?<KEYWORD>[A-Z]{2,}\\b)|(?<PLAIN>\\w+|[^-\"'\\w]+|(?s:.))");
    private static final Pattern R_OR_PYTHON = Pattern.compile("(?<COMMENT>#.*)|(?<NAME>`(?:[^`\\\\]++|\\\\.)*+`)"
            + "|(?<VALUE>\"(?:[^\"\\\\]++|\\\\.)*+\"|\\d[\\w.]*|(?:TRUE|FALSE|NULL|NA|NA_[a-z]+_|True|False|None)\\b)"
            + "|(?<KEYWORD>\\w+(?=\\()|(?:def|return|import|from|as|lambda|if|else|for|in)\\b(?! ?=)|\\|>|<-)"
            + "|(?<PLAIN>\\w+|[^#`\"|<\\w]+|(?s:.))");

    private Colouring() {}

    static List<Line> lines(Script script, Language language) {
        List<List<Piece>> lines = new ArrayList<>(List.of(new ArrayList<>()));
        Matcher found = (language.isSql() ? SQL : R_OR_PYTHON).matcher(script.text());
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
        return IntStream.range(0, script.lines().size())
                .mapToObj(index -> new Line(index + 1, script.lines().get(index).step(), List.copyOf(lines.get(index))))
                .toList();
    }
}
