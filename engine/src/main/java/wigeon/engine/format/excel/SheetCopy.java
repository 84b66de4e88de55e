package wigeon.engine.format.excel;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;
import wigeon.engine.format.copy.Spool;
import wigeon.engine.format.copy.TextCopies;
import wigeon.engine.format.csv.CsvFormat;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.source.Notice;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.words.Words;

/** Writes a sheet as CSV, with the values that its formulas last gave and without its empty columns. */
final class SheetCopy {
    static final int MOST_COLUMNS = 16_384;

    private static final String NOT_CALCULATED = "formula";
    private static final String MERGED = "merged";
    private static final String SIDE_BY_SIDE = "side by side";

    private final Spool spool;
    private final Path workFolder;
    private final Map<String, Long> leftMissing = new TreeMap<>();

    /** For each column, the format that all its numbers have; {@link ColumnFormat#NONE} if they differ. */
    private final Map<Integer, ColumnFormat> formats = new HashMap<>();

    private long row;
    /** How many rows without values have been passed since the last with some. */
    private long gap;

    private boolean rowFilled;

    private SheetCopy(Spool spool, Path workFolder) {
        this.spool = spool;
        this.workFolder = workFolder;
    }

    static TextCopies.Learnt write(FoundFile file, Workbook book, String sheet, Path csv, long mostRows, Job job)
            throws IOException, XMLStreamException {
        String stage = "Reading " + file.label();
        try (Spool spool = new Spool(file, csv, mostRows)) {
            SheetCopy copy = new SheetCopy(spool, csv.resolveSibling(""));
            if (!copy.fill(book, sheet, job.stage(stage, 0, 0.9))) {
                throw new Problem(file.label() + " has no sheet called " + Words.quoted(sheet)
                        + ", as the first workbook does." + " Rename its sheet, or open it by itself.");
            }
            if (spool.filled().isEmpty()) {
                throw new Problem("The sheet " + Words.quoted(sheet) + " of " + file.label() + " holds no values.");
            }
            if (CsvFormat.standSideBySide(spool.filled())) {
                copy.count(SIDE_BY_SIDE);
            }
            return new TextCopies.Learnt(
                    spool.finish(spool.filled(), List.of(), job.stage(stage, 0.9, 1)),
                    false,
                    copy.leftMissing,
                    spool.isWhole(),
                    copy.formatsByPosition());
        }
    }

    /** False if there is no such sheet. */
    private boolean fill(Workbook book, String sheet, Job job) throws IOException, XMLStreamException {
        try {
            boolean found = book.read(sheet, this, job);
            endRow();
            return found;
        } catch (Spool.Full enough) {
            return true;
        }
    }

    /** What to say about the counts that copies have kept. */
    static List<Notice> notices(Map<String, Long> counts) {
        return counts.entrySet().stream()
                .map(count -> count.getKey().equals(SIDE_BY_SIDE)
                        ? CsvFormat.SIDE_BY_SIDE
                        : Notice.of(Notice.Kind.WARNING, leftMissing(count.getKey(), count.getValue())))
                .toList();
    }

    private static String leftMissing(String kind, long count) {
        return switch (kind) {
            case NOT_CALCULATED ->
                "Read as missing: " + Words.count(count, "formula")
                        + " with no saved result. Open the workbook in a spreadsheet and save it to calculate them.";
            case MERGED ->
                "The sheet has " + Words.count(count, "cell")
                        + " merged across rows. Only the top row of each holds the value; to fill the rest, add a new column with the last filled value.";
            default -> "Read as missing: " + Words.count(count, "cell") + " with the error " + kind + ".";
        };
    }

    /** Where a reader may keep files until the copy is written. */
    Path workFolder() {
        return workFolder;
    }

    /** Rows count from 1, and those that are passed over are empty. */
    void startRow(long number) throws IOException {
        endRow();
        gap += Math.max(0, Math.min(ExcelOutput.MOST_ROWS, number) - row - 1) + 1;
        row = number;
    }

    private void endRow() throws IOException {
        if (rowFilled) {
            spool.endRow();
            rowFilled = false;
        }
    }

    void add(int column, SheetCell cell) throws IOException {
        Objects.checkIndex(column, MOST_COLUMNS);
        if (cell instanceof SheetCell.Text text) {
            if (!text.text().isEmpty()) {
                fillRow();
                spool.text(column, text.text());
            }
        } else if (cell instanceof SheetCell.Styled styled) {
            fillRow();
            CellStyle style = styled.style();
            formats.merge(column, style.format(), (one, other) -> one.equals(other) ? one : ColumnFormat.NONE);
            String spelled = style.spell(styled.number(), styled.startsIn1904());
            if (style.meaning() == CellStyle.Meaning.CODE && (style.isCode() || !spelled.matches("[-+.e\\d]*"))) {
                spool.text(column, spelled);
            } else if (style.currency().isEmpty()) {
                spool.value(column, spelled);
            } else {
                spool.amount(column, spelled, style.currency());
            }
        } else if (cell instanceof SheetCell.Plain plain) {
            fillRow();
            spool.value(column, plain.spelling());
        } else if (cell instanceof SheetCell.Failed failed) {
            fillRow();
            count(failed.code().matches("#[\\w/]{1,15}[!?]?|Err:\\d{3}") ? failed.code() : "#ERROR");
        } else {
            count(NOT_CALCULATED);
        }
    }

    private Map<Integer, ColumnFormat> formatsByPosition() {
        List<Integer> filled = spool.filled();
        return IntStream.range(0, filled.size())
                .boxed()
                .filter(position -> formats.containsKey(filled.get(position)))
                .collect(Collectors.toMap(position -> position, position -> formats.get(filled.get(position))));
    }

    void mergedAcrossRows() {
        count(MERGED);
    }

    private void count(String kind) {
        leftMissing.merge(kind, 1L, Long::sum);
    }

    /** Empty rows are kept, so that messages' line numbers are the sheet's, but only once a row follows them. */
    private void fillRow() throws IOException {
        for (; gap > 1; gap--) {
            spool.endRow();
        }
        gap = 0;
        rowFilled = true;
    }
}
