package wigeon.engine.source.folder;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Names the kinds of file that people take for a table, and that Wigeon does not read. */
public final class ForeignFormats {
    private static final List<Kind> KINDS = List.of(
            kind(
                    "(?i)(\\xEF\\xBB\\xBF)?\\s*<(!doctype|html|\\?xml)",
                    "is a web page or XML, not a table of data. If it was downloaded, the download may have failed."),
            kind(
                    "7z\\xBC\\xAF|Rar!\\x1A|.{257}ustar(\\x00|  \\x00)",
                    "is an archive. Unpack it first, then open the files inside it."),
            kind(
                    "\\xD0\\xCF\\x11\\xE0",
                    "is an Office document, but not a workbook. Save its table as .xlsx or CSV first."),
            kind(
                    "\\x09[\\x00\\x02\\x04][\\x04\\x06]\\x00..\\x10\\x00",
                    "is a workbook from before Excel 97. Save it as .xlsx or CSV first."),
            kind("%PDF-", "is a PDF document, not a table of data."),
            kind("version https://git-lfs", "is only a Git LFS pointer. Download the real file first."),
            kind("SQLite format 3", "is an SQLite database, which Wigeon does not read. Export a table as CSV first."),
            statistics("\\$FL[23]@\\(#\\)|.{40}ASCII SPSS PORT FILE|.{400,500}SPSSPORT", "an SPSS"),
            statistics("<stata_dta>|[\\x66-\\x73][\\x01\\x02]\\x01", "a Stata"),
            statistics("\\x00{12}\\xC2\\xEA\\x81|HEADER RECORD\\*{7}LIB|\\*\\*COMPRESSED\\*\\* ", "a SAS"));

    private record Kind(Pattern start, String advice) {}

    private ForeignFormats() {}

    /** What to say after the name of a file that starts with these bytes. */
    public static Optional<String> advice(byte[] head) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        return KINDS.stream()
                .filter(kind -> kind.start().matcher(start).lookingAt())
                .map(Kind::advice)
                .findFirst();
    }

    private static Kind statistics(String start, String program) {
        return kind(
                start,
                "is " + program
                        + " file, which Wigeon does not read. Export it as CSV or Excel from the program that made it.");
    }

    private static Kind kind(String start, String advice) {
        return new Kind(Pattern.compile(start, Pattern.DOTALL), advice);
    }
}
