package wigeon.engine.format.csv;

import java.util.List;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Notice;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.Quoting;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.words.Words;

/** Says what is wrong with a row that cannot be read. */
final class BadRows {
    private BadRows() {}

    static Problem refuse(FoundFile file, Shape shape, Tally.BadRow row) {
        String what = "In " + file.label() + ", " + describe(shape, row) + ".";
        Notice.Fix setAside = Notice.Fix.ofSwitch("Set such rows aside", ReadOptions.Switch.SET_ASIDE_BAD_ROWS, true);
        String advice = "Correct the file, or set such rows aside in Wigeon's window.";
        return switch (row.damage()) {
            case NONE, TOO_MANY_FIELDS -> new Unreadable(what, advice, List.of(setAside));
            case UNCLOSED_QUOTE ->
                new Unreadable(
                        what,
                        advice,
                        List.of(
                                setAside,
                                Notice.Fix.ofReading(
                                        "Read quotes as ordinary text", options -> options.withQuoting(Quoting.NONE))));
            case WRONG_ENCODING ->
                new Unreadable(
                        what,
                        "Choose the file's encoding in Wigeon's window, or name it with --encoding, such as windows-1252.",
                        List.of(
                                new Encodings.Choice(
                                                file.path(), shape.dialect().encoding())
                                        .fix(),
                                setAside));
            case TOO_LONG -> new Problem(what + " Check that the file is a table with one row on each line.");
        };
    }

    /** Such as "line 3 has 4 fields where the table has 3: “…”". */
    static String describe(Shape shape, Tally.BadRow row) {
        String fault = switch (row.damage()) {
            case NONE, TOO_MANY_FIELDS ->
                "has " + Words.count(row.fields(), "field") + " where the table has " + Words.number(shape.width());
            case UNCLOSED_QUOTE -> "opens a quote that is not closed";
            case WRONG_ENCODING ->
                "is not text in the encoding " + shape.dialect().encoding();
            case TOO_LONG ->
                "is longer than " + Words.size(RowReader.MOST_ROW_BYTES) + ", the most that Wigeon reads in one row";
        };
        return "line " + row.line() + " " + fault + ": " + "“" + row.text().replaceAll("\\R", " ↵ ") + "”";
    }
}
