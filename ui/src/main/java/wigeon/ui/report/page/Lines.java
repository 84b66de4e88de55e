package wigeon.ui.report.page;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import wigeon.ui.chart.draw.ChartPen;

/** Breaks text into lines where its script allows, and within a word only if that is wider than the room. */
public final class Lines {
    private Lines() {}

    public static List<String> of(String text, ChartPen pen, double room) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\\R", -1)) {
            if (paragraph.length() < 400 && pen.width(paragraph) <= room) {
                lines.add(paragraph);
                continue;
            }
            String line = "";
            for (String word : pieces(paragraph, BreakIterator.getLineInstance(Locale.ROOT))) {
                boolean tooLong = pen.width(word.stripTrailing()) > room;
                for (String piece :
                        tooLong ? pieces(word, BreakIterator.getCharacterInstance(Locale.ROOT)) : List.of(word)) {
                    if (!line.isEmpty() && pen.width((line + piece).stripTrailing()) > room) {
                        lines.add(line.stripTrailing());
                        line = "";
                    }
                    line += piece;
                }
            }
            lines.add(line.stripTrailing());
        }
        return lines;
    }

    private static List<String> pieces(String text, BreakIterator breaks) {
        breaks.setText(text);
        List<String> pieces = new ArrayList<>();
        for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
            pieces.add(text.substring(start, end));
        }
        return pieces;
    }
}
