package wigeon.engine.format.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.job.Job;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.Reading;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.folder.FileFinder;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.source.values.Doubt;
import wigeon.engine.source.values.FileConventions;
import wigeon.engine.source.values.Inference;
import wigeon.engine.source.values.Stray;

/** Writes random tables in random dialects, and expects every value back. */
class RandomTablesTest {
    private static final List<String> WORDS = List.of(
            "fig",
            "a,b",
            "x;y",
            "p\tq",
            "say \"hi\"",
            "two\nlines",
            "cr\r\nlf",
            "Köln",
            "😀",
            "#1",
            "it's",
            "c:\\dir",
            "a|b",
            "007");
    private static final List<String> DATE_PATTERNS =
            List.of("yyyy-MM-dd", "dd/MM/yyyy", "M/d/yyyy", "dd.MM.yyyy", "d MMM yyyy", "MMMM d, yyyy");

    @TempDir
    Path folder;

    private enum Style {
        NO_HEADER,
        TWO_HEADER_ROWS,
        UNITS,
        ALIGNED,
        SINGLE_QUOTES,
        LOOSE_QUOTES,
        FOOTNOTES,
        FIRST_TABLE,
        SECOND_TABLE
    }

    private record Cell(String written, String expected) {}

    private record Table(String text, Charset encoding, List<String> names, List<String> rows) {}

    @Test
    void everyValueComesBack() {
        for (int seed = 0; seed < Integer.getInteger("tables", 150); seed++) {
            Table table = table(new Random(seed));
            Dataset dataset = TestEngine.open(Reading.file(folder, table.text().getBytes(table.encoding())));

            assertThat(dataset.schema().names()).as("seed %d", seed).isEqualTo(table.names());
            assertThat(Reading.rows(dataset)).as("seed %d", seed).isEqualTo(table.rows());
        }
    }

    @Test
    void everyValueComesBackInEveryLayout() {
        for (int seed = 0; seed < Integer.getInteger("tables", 200); seed++) {
            Random random = new Random(seed);
            Style style = Style.values()[seed % Style.values().length];
            Table table = laidOut(random, style);
            Dataset dataset = TestEngine.open(Reading.file(folder, table.text()));
            if (style == Style.SECOND_TABLE) {
                dataset = Reading.read(dataset.spec().withTable("Table 2"));
            }

            assertThat(dataset.schema().names())
                    .as("seed %d:%n%s", seed, table.text())
                    .isEqualTo(table.names());
            assertThat(Reading.rows(dataset))
                    .as("seed %d:%n%s", seed, table.text())
                    .isEqualTo(table.rows());
        }
    }

    @Test
    void whereDuckDbIsGivenTheFileItselfItFindsTheRowsThatTheScanDid() {
        List<String> pieces = List.of(
                "a",
                "b",
                "é",
                ",",
                ",",
                ",",
                "\"",
                "\"x\"",
                "\"\"",
                " ",
                "\n",
                "\n",
                "\n",
                "\"p\nq\"",
                "#",
                "\\",
                "Source: s");
        int compared = 0;
        for (int seed = 0; seed < Integer.getInteger("scraps", 300); seed++) {
            Random random = new Random(seed);
            String lineEnd = pick(random, List.of("\n", "\r\n", "\r"));
            String text = pick(
                            random,
                            List.of("k\n", "k,v\n", "\uFEFFk,v,w\n", "\nTitle\n\nk,v\n", "\uFEFF\n,\nk,v\n", "k,v\n"))
                    + Stream.generate(() -> pick(random, pieces))
                            .limit(random.nextInt(14))
                            .collect(Collectors.joining());
            FoundFile file = FileFinder.find(List.of(Reading.file(folder, text.replace("\n", lineEnd))), new Job())
                    .get(0);
            ReadOptions options = ReadOptions.AUTOMATIC
                    .withEncoding("UTF-8")
                    .withHeader(random.nextBoolean())
                    .with(ReadOptions.Switch.KEEP_BLANK_ROWS, seed % 4 == 0);
            Shape shape = Shapes.of(file, options, 4096);
            FileScan scan = new FileScan(file, shape, options, new Job(), bytes -> {});
            Tally tally = scan.run(Long.MAX_VALUE, FileScan.PIECE_BYTES).tally();
            if (tally.complete && CsvScan.readsDirectly(shape, tally)) {
                Path copy = file.path().resolveSibling("copy.csv");
                CleanCopy.write(scan, tally, copy, Long.MAX_VALUE);
                List<String> expected = rows(CsvScan.ofCopy(copy, shape, tally, options), copy);

                assertThat(expected).as("seed %d: %s", seed, text).hasSize((int) tally.rows);
                assertThat(rows(CsvScan.direct(file.path(), shape, tally, options), file.path()))
                        .as("seed %d: %s", seed, text)
                        .isEqualTo(expected);
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(50);
    }

    private static List<String> rows(Scan scan, Path file) {
        try {
            return TestEngine.lines("SELECT * FROM " + scan.from(new Scan.Call(List.of(file), null, Map.of())));
        } catch (QueryFailed failure) {
            return List.of(failure.reason());
        }
    }

    @Test
    void aScanInPiecesFindsWhatAWholeOneDoes() throws IOException {
        String rows = IntStream.range(0, 3000)
                .mapToObj(row -> row == 2500
                        ? "x,y,z\n"
                        : row == 2000 ? "late,word\n" : row + ",\"a\n" + row + ",b\n\"\"c\"\"\"\r\n")
                .collect(Collectors.joining());
        Path path = Reading.file(folder, "n,text\n" + rows + "\nSource: a test\n");
        FoundFile file = FileFinder.find(List.of(path), new Job()).get(0);
        ReadOptions options = ReadOptions.AUTOMATIC.with(ReadOptions.Switch.SET_ASIDE_BAD_ROWS, true);
        FileScan scan = new FileScan(file, Shapes.of(file, options, 4096), options, new Job(), bytes -> {});

        for (long pieceBytes : List.of(101L, 257L, 4099L, FileScan.PIECE_BYTES)) {
            FileScan.Piece found = scan.run(Long.MAX_VALUE, pieceBytes);

            assertThat(found.end()).isEqualTo(Files.size(path));
            assertThat(found.tally().rows).isEqualTo(2999);
            assertThat(found.tally().footer).containsExactly("Source: a test");
            assertThat(found.tally().badRows).extracting(Tally.BadRow::line).containsExactly(1 + 3 * 2499 + 1 + 1L);
            assertThat(new Inference(found.evidence().get(0), FileConventions.NONE, null, false)
                            .automatic()
                            .doubt())
                    .isEqualTo(new Doubt.FewStrays(
                            ColumnType.WHOLE_NUMBER, List.of(new Stray("late", 1, "data.csv", 6002))));
        }
    }

    private static Table table(Random random) {
        String separator = pick(random, List.of(",", ";", "\t", "|"));
        List<String> lineEnds =
                pick(random, List.of(List.of("\n"), List.of("\r\n"), List.of("\r"), List.of("\n", "\r\n")));
        boolean quoteAll = random.nextInt(4) == 0;
        boolean decimalComma = random.nextBoolean();
        DateTimeFormatter dates = DateTimeFormatter.ofPattern(pick(random, DATE_PATTERNS), Locale.ENGLISH);
        int[] kinds = random.ints(2 + random.nextInt(5), 0, 4).toArray();
        List<String> names = IntStream.range(0, kinds.length)
                .mapToObj(column -> pick(random, List.of("name ", "größe ", "a\"b ")) + (char) ('a' + column))
                .toList();
        Function<List<String>, String> line = values -> values.stream()
                        .map(value -> quoteAll || value.contains(separator) || value.matches("(?s).*[\"\r\n].*")
                                ? '"' + value.replace("\"", "\"\"") + '"'
                                : value)
                        .collect(Collectors.joining(separator))
                + pick(random, lineEnds);
        StringBuilder text = new StringBuilder();
        if (random.nextInt(3) == 0) {
            text.append(line.apply(List.of("Yearly report")))
                    .append(lineEnds.get(0).repeat(random.nextInt(3)));
        }
        text.append(line.apply(names));
        List<String> rows = new ArrayList<>();
        for (int row = 0, count = 2 + random.nextInt(20); row < count; row++) {
            List<Cell> cells = new ArrayList<>();
            for (int column = 0; column < kinds.length; column++) {
                boolean missing = row > 0 && column > 0 && random.nextInt(6) == 0;
                cells.add(
                        missing
                                ? new Cell(kinds[column] == 0 ? "" : pick(random, List.of("", "NA", "-")), "∅")
                                : cell(random, kinds[column], row == 0, decimalComma, dates));
            }
            text.append(line.apply(cells.stream().map(Cell::written).toList()));
            text.append(random.nextInt(15) == 0 ? line.apply(Collections.nCopies(kinds.length, "")) : "");
            rows.add(cells.stream().map(Cell::expected).collect(Collectors.joining("|")));
        }
        text.append(random.nextInt(4) == 0 ? lineEnds.get(0) + line.apply(List.of("Source: made up")) : "");
        String all = random.nextBoolean() ? text.toString() : text.toString().replaceFirst("\r?\n\\z|\r\\z", "");
        String encoding = pick(random, List.of("UTF-8", "UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE"));
        return new Table(
                (encoding.equals("UTF-8") && random.nextBoolean() ? "" : "\uFEFF") + all,
                Charset.forName(encoding),
                names,
                rows);
    }

    /** A column of places and several of numbers and dates, below a title or not, padded as a sheet is or not. */
    private static Table laidOut(Random random, Style style) {
        int width = 3 + random.nextInt(4);
        int[] kinds = random.ints(width, 1, 4).toArray();
        List<String> header = IntStream.range(0, width)
                .mapToObj(at -> "field " + (char) ('a' + at))
                .toList();
        List<List<String>> data = new ArrayList<>();
        List<String> rows = new ArrayList<>();
        for (int row = 0, count = 3 + random.nextInt(random.nextInt(10) == 0 ? 2000 : 20); row < count; row++) {
            String place = pick(random, List.of("Bath", "Elm Bay", "Köln", "St Ives Head"));
            place = style != Style.LOOSE_QUOTES || row > 1 ? place : row == 0 ? '"' + place : place + '"';
            List<Cell> cells = new ArrayList<>(List.of(new Cell(place, place)));
            for (int at = 1; at < width; at++) {
                cells.add(
                        row > 1 && random.nextInt(8) == 0
                                ? new Cell("", "∅")
                                : cell(random, kinds[at], false, false, DateTimeFormatter.ISO_LOCAL_DATE));
            }
            data.add(cells.stream().map(Cell::written).toList());
            rows.add(cells.stream().map(Cell::expected).collect(Collectors.joining("|")));
        }
        List<String> names = new ArrayList<>(header);
        List<List<String>> lines =
                new ArrayList<>(random.nextBoolean() ? List.of(List.of("Yearly report"), List.of()) : List.of());
        List<List<String>> other = List.of(List.of("item", "price"), List.of("rake", "12"), List.of("hoe", "8"));
        if (style == Style.SECOND_TABLE) {
            lines.addAll(other);
            lines.add(List.of());
        }
        if (style == Style.NO_HEADER) {
            IntStream.range(0, width).forEach(at -> names.set(at, "column_" + (at + 1)));
        } else if (style == Style.TWO_HEADER_ROWS) {
            lines.add(IntStream.range(0, width)
                    .mapToObj(at -> at == 0 ? names.get(0) : at == 1 ? "Group" : "")
                    .toList());
            lines.add(IntStream.range(0, width)
                    .mapToObj(at -> at == 0 ? "" : names.get(at))
                    .toList());
            IntStream.range(1, width).forEach(at -> names.set(at, "Group " + names.get(at)));
        } else {
            lines.add(header);
        }
        if (style == Style.UNITS) {
            lines.add(IntStream.range(0, width)
                    .mapToObj(at -> at == 0 ? "" : pick(random, List.of("kg", "(n)", "m/s", "°C")))
                    .toList());
        }
        lines.addAll(data);
        if (style == Style.FOOTNOTES || style == Style.FIRST_TABLE) {
            lines.add(List.of());
            lines.addAll(
                    style == Style.FIRST_TABLE
                            ? other
                            : List.of(List.of("Notes"), List.of("1", "Counted in May"), List.of("*", "Not shown")));
        }
        String separator = style == Style.ALIGNED ? "  " : pick(random, List.of(",", ";", "\t", "|"));
        String format = style == Style.SINGLE_QUOTES
                ? "'%s'"
                : style != Style.ALIGNED ? "%s" : pick(random, List.of("%-21s", "%21s"));
        boolean padded = random.nextBoolean();
        String text = lines.stream()
                .map(cells -> IntStream.range(0, padded ? width : cells.size())
                        .mapToObj(at -> format.formatted(at < cells.size() ? cells.get(at) : ""))
                        .collect(Collectors.joining(separator, "", "\n")))
                .collect(Collectors.joining());
        return new Table(text, StandardCharsets.UTF_8, names, rows);
    }

    /** A column's first value leaves no doubt about its type. */
    private static Cell cell(Random random, int kind, boolean first, boolean decimalComma, DateTimeFormatter dates) {
        String word = first ? "first" : pick(random, WORDS);
        String whole = String.valueOf(random.nextLong() >> (1 + random.nextInt(63)));
        String decimal = (random.nextInt(2000) - 1000) + "." + random.nextInt(10) + (1 + random.nextInt(9));
        LocalDate date =
                LocalDate.of(1950 + random.nextInt(100), 1 + random.nextInt(12), first ? 25 : 1 + random.nextInt(28));
        return switch (kind) {
            case 0 -> new Cell(word, word);
            case 1 -> new Cell(whole, whole);
            case 2 -> new Cell(decimalComma ? decimal.replace('.', ',') : decimal, decimal);
            default -> new Cell(dates.format(date), date.toString());
        };
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
