package wigeon.engine.format.excel;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.FormulaError;
import org.jspecify.annotations.Nullable;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.folder.FoundFile;

/** A workbook of Excel 97 to 2003: one stream of records, first those that all sheets share and then each sheet's. */
final class XlsWorkbook implements Workbook {
    private static final String STREAM = "Workbook";
    private static final int MOST_COLUMNS = 256;

    private final RecordFactoryInputStream records;
    private final Job job;
    private final List<BoundSheetRecord> sheets = new ArrayList<>();
    private final List<CellStyle> styles = new ArrayList<>();
    private SSTRecord strings = new SSTRecord();
    private boolean startsIn1904;
    private @Nullable CellValueRecordInterface latest;

    static boolean startsLikeOne(byte[] head) {
        return new String(head, StandardCharsets.ISO_8859_1).startsWith("\u00D0\u00CF\u0011\u00E0");
    }

    static <T> T reading(FoundFile file, Job job, Work<T> work) throws IOException, XMLStreamException {
        try (FileChannel channel = FileChannel.open(file.path());
                POIFSFileSystem container = container(channel)) {
            DirectoryNode root = container.getRoot();
            if (root.hasEntryCaseInsensitive("EncryptedPackage")) {
                throw Workbook.locked(file);
            }
            if (!root.hasEntryCaseInsensitive(STREAM)) {
                throw new Problem(
                        file.label()
                                + " is not a workbook of Excel 97 or later. If it is a spreadsheet, save it as .xlsx or CSV first.");
            }
            try (InputStream bytes = root.createDocumentInputStream(root.getEntryCaseInsensitive(STREAM))) {
                return work.on(new XlsWorkbook(new RecordFactoryInputStream(bytes, false), job));
            }
        } catch (EncryptedDocumentException encrypted) {
            throw Workbook.locked(file);
        } catch (Problem explained) {
            throw explained;
        } catch (RuntimeException undecodable) {
            // POI has no one exception for bytes that make no sense.
            throw Unreadable.damaged(file.label(), undecodable);
        }
    }

    private static POIFSFileSystem container(FileChannel channel) {
        try {
            return new POIFSFileSystem(channel, true);
        } catch (IOException undecodable) {
            throw new UncheckedIOException(undecodable);
        }
    }

    private XlsWorkbook(RecordFactoryInputStream records, Job job) throws EOFException {
        this.records = records;
        this.job = job;
        Map<Integer, CellStyle> custom = new HashMap<>();
        List<Integer> formats = new ArrayList<>();
        readSection(record -> {
            if (record instanceof BoundSheetRecord sheet) {
                sheets.add(sheet);
            } else if (record instanceof FormatRecord format) {
                custom.put(format.getIndexCode(), CellStyle.ofCode(format.getFormatString()));
            } else if (record instanceof ExtendedFormatRecord style) {
                formats.add((int) style.getFormatIndex());
            } else if (record instanceof SSTRecord shared) {
                strings = shared;
            } else if (record instanceof DateWindow1904Record window) {
                startsIn1904 = window.getWindowing() == 1;
            }
        });
        formats.forEach(id -> styles.add(custom.getOrDefault(id, CellStyle.ofBuiltIn(id))));
    }

    /** Hands over the next section's own records. A chart on a sheet is a section within it, with numbers of its own. */
    private void readSection(Consumer<Record> reader) throws EOFException {
        for (int depth = 0; ; ) {
            job.stopIfCancelled();
            Record record = records.nextRecord();
            if (record == null) {
                throw new EOFException("The workbook ends within a sheet");
            } else if (record instanceof BOFRecord) {
                depth++;
            } else if (record instanceof EOFRecord && --depth <= 0) {
                return;
            } else if (depth == 1) {
                reader.accept(record);
            }
        }
    }

    @Override
    public List<String> filledSheets(boolean hiddenToo) throws EOFException {
        Set<String> filled = new HashSet<>();
        for (BoundSheetRecord sheet : BoundSheetRecord.orderByBofPosition(sheets)) {
            readSection(record -> {
                if (cell(record) != null) {
                    filled.add(sheet.getSheetname());
                }
            });
        }
        return sheets.stream()
                .filter(sheet -> hiddenToo || !(sheet.isHidden() || sheet.isVeryHidden()))
                .sorted(Comparator.comparing(sheet -> sheet.isHidden() || sheet.isVeryHidden()))
                .map(BoundSheetRecord::getSheetname)
                .filter(filled::contains)
                .toList();
    }

    @Override
    public boolean read(String name, SheetCopy copy, Job reading) throws IOException {
        for (BoundSheetRecord sheet : BoundSheetRecord.orderByBofPosition(sheets)) {
            if (sheet.getSheetname().equals(name)) {
                for (Map.Entry<Integer, SheetCell[]> row : rows(copy).entrySet()) {
                    reading.stopIfCancelled();
                    copy.startRow(row.getKey() + 1L);
                    for (int column = 0; column < row.getValue().length; column++) {
                        if (row.getValue()[column] != null) {
                            copy.add(column, row.getValue()[column]);
                        }
                    }
                }
                return true;
            }
            readSection(record -> {});
        }
        return false;
    }

    /** Some programs write cells in any order, so a sheet, which has at most 65,536 rows, is gathered first. */
    private SortedMap<Integer, SheetCell[]> rows(SheetCopy copy) throws EOFException {
        SortedMap<Integer, SheetCell[]> rows = new TreeMap<>();
        readSection(record -> {
            if (record instanceof CellValueRecordInterface place) {
                latest = place;
            }
            SheetCell cell = cell(record);
            if (cell != null) {
                CellValueRecordInterface at = Objects.requireNonNull(latest);
                int column = Objects.checkIndex(at.getColumn(), MOST_COLUMNS);
                rows.compute(at.getRow(), (number, row) -> {
                    SheetCell[] cells = row == null
                            ? new SheetCell[column + 8]
                            : column < row.length ? row : Arrays.copyOf(row, column + 8);
                    cells[column] = cell;
                    return cells;
                });
            } else if (record instanceof MergeCellsRecord merged) {
                IntStream.range(0, merged.getNumAreas())
                        .mapToObj(merged::getAreaAt)
                        .filter(area -> area.getLastRow() > area.getFirstRow())
                        .forEach(area -> copy.mergedAcrossRows());
            }
        });
        return rows;
    }

    /** Null for a record that holds no value. A formula's text comes in a record of its own, after it. */
    private @Nullable SheetCell cell(Record record) {
        if (record instanceof NumberRecord number) {
            return styled(number.getValue(), number);
        }
        if (record instanceof LabelSSTRecord label) {
            return new SheetCell.Text(strings.getString(label.getSSTIndex()).getString());
        }
        if (record instanceof LabelRecord label) {
            return new SheetCell.Text(label.getValue());
        }
        if (record instanceof StringRecord text) {
            return new SheetCell.Text(text.getString());
        }
        if (record instanceof BoolErrRecord either) {
            return either.isBoolean() ? SheetCell.Plain.of(either.getBooleanValue()) : failed(either.getErrorValue());
        }
        if (record instanceof FormulaRecord formula) {
            return switch (formula.getCachedResultType()) {
                case NUMERIC -> styled(formula.getValue(), formula);
                case BOOLEAN -> SheetCell.Plain.of(formula.getCachedBooleanValue());
                case ERROR -> failed(formula.getCachedErrorValue());
                default -> null;
            };
        }
        return null;
    }

    private SheetCell styled(double value, CellValueRecordInterface cell) {
        int style = cell.getXFIndex();
        return new SheetCell.Styled(
                Double.toString(value), style < styles.size() ? styles.get(style) : CellStyle.NUMBER, startsIn1904);
    }

    private static SheetCell failed(int code) {
        return new SheetCell.Failed(
                FormulaError.isValidCode(code) ? FormulaError.forInt(code).getString() : "");
    }
}
