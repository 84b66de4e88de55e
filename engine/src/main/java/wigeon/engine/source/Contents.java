package wigeon.engine.source;

import java.util.List;
import java.util.Map;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.values.Evidence;
import wigeon.engine.words.Words;

/**
 * What a {@link Format} found.
 *
 * @param parts one for each file asked for, in the same order
 * @param evidence for each VARCHAR column whose type is to be worked out from its values, under its {@link #key}
 * @param separator the character between fields, which hints at how numbers are written; empty if there is none
 * @param complete whether the evidence covers every row; if not, the format is asked again when the data is checked
 * @param tables how many stand below each other in the file or on the sheet
 * @param formats those in which the files show some columns, under their keys
 */
public record Contents(
        List<Part> parts,
        Map<String, Evidence> evidence,
        String separator,
        boolean complete,
        List<Notice> notices,
        int tables,
        Map<String, ColumnFormat> formats) {
    public static final int MOST_COLUMNS = 10_000;

    public Contents(
            List<Part> parts,
            Map<String, Evidence> evidence,
            String separator,
            boolean complete,
            List<Notice> notices,
            int tables) {
        this(parts, evidence, separator, complete, notices, tables, Map.of());
    }

    public Contents(
            List<Part> parts,
            Map<String, Evidence> evidence,
            String separator,
            boolean complete,
            List<Notice> notices) {
        this(parts, evidence, separator, complete, notices, 1);
    }

    /** The contents of files that store their columns' types. */
    public static Contents typed(List<Part> parts) {
        return new Contents(parts, Map.of(), "", true, List.of());
    }

    /** What columns are matched by: equal exactly where the names are equal ignoring case, as steps compare them. */
    public static String key(String columnName) {
        char[] letters = columnName.toCharArray();
        for (int at = 0; at < letters.length; at++) {
            letters[at] = Character.toLowerCase(Character.toUpperCase(letters[at]));
        }
        return new String(letters);
    }

    public static Problem tooManyColumns(String name) {
        return new Problem(name + " has more than " + Words.count(MOST_COLUMNS, "column")
                + ", which is the most that Wigeon opens. Save it with fewer columns.");
    }
}
