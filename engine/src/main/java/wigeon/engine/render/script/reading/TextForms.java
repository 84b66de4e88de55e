package wigeon.engine.render.script.reading;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.SeparatedText;
import wigeon.engine.source.values.Evidence;

/** Works out what a reader must be told of a text file's header, blank rows and missing values. */
record TextForms(WantedColumns wanted, ReaderAbilities reader) {
    ReadCall.Text of(FoundFile file, SeparatedText text) {
        boolean keepsEmptyText = keepsEmptyText(text);
        boolean blankRows = text.has(SeparatedText.Trait.SEPARATOR_ROWS)
                || (text.has(SeparatedText.Trait.EMPTY_LINES) && !reader.skipsEmptyLines());
        Stream<String> markers = wanted.columns().stream()
                .flatMap(column -> column.typing().markers().stream())
                .distinct()
                .filter(marker -> !blankRows
                        && wanted.columns().stream()
                                .allMatch(
                                        column -> column.typing().markers().contains(marker) || lacks(column, marker)));
        List<String> missing = keepsEmptyText
                ? List.of()
                : Stream.concat(Stream.of(""), markers).distinct().toList();
        return new ReadCall.Text(text, hasPlainHeader(file, text), missing, keepsEmptyText, blankRows);
    }

    boolean keepsEmptyText(SeparatedText text) {
        return !text.has(SeparatedText.Trait.QUOTED_MISSING)
                && wanted.columns().stream()
                        .anyMatch(column -> column.column().type() == ColumnType.TEXT
                                && !column.typing().emptyIsMissing()
                                && wanted.evidence(column)
                                        .filter(Evidence::hasEmptyText)
                                        .isPresent());
    }

    /** Only the usual markers are looked for in every column. */
    private boolean lacks(SourceColumn column, String marker) {
        return !(column.origin() instanceof SourceColumn.Origin.InFiles)
                || (Evidence.of(marker).markers().contains(marker)
                        && wanted.evidence(column)
                                .filter(seen -> !seen.markers().contains(marker))
                                .isPresent());
    }

    static boolean hasPlainHeader(FoundFile file, SeparatedText text) {
        if (text.linesAbove() != 1 || !text.encoding().equals("UTF-8")) {
            return false;
        }
        String header = text.names().stream()
                .map(name -> name.contains(text.separator()) || name.contains("\"") || name.startsWith("...")
                        ? "(?!)"
                        : quote(text) + Pattern.quote(name) + quote(text))
                .collect(Collectors.joining(Pattern.quote(text.separator()), "\uFEFF?", ""));
        try (InputStream bytes = Files.newInputStream(file.path());
                BufferedReader lines = new BufferedReader(new InputStreamReader(
                        text.has(SeparatedText.Trait.GZIPPED) ? new GZIPInputStream(bytes) : bytes,
                        StandardCharsets.UTF_8))) {
            return String.valueOf(lines.readLine()).matches(header);
        } catch (IOException failure) {
            throw Problem.ofFile("read", file.path(), failure);
        }
    }

    private static String quote(SeparatedText text) {
        return text.quote().isEmpty() ? "" : text.quote() + "?";
    }
}
