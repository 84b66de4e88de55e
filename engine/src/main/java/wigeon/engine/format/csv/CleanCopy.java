package wigeon.engine.format.csv;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.problem.Problem;

/** Writes a file's rows of data as plain UTF-8 CSV, for a file that DuckDB would refuse or read otherwise. */
final class CleanCopy {
    private CleanCopy() {}

    /**
     * Copies the rows in the first {@code mostBytes}. A copy that stops short ends with a row that DuckDB refuses, so
     * that nothing can be computed from part of the file as if it were the whole.
     */
    static void write(FileScan scan, Tally scanned, Path copy, long mostBytes) {
        Path draft = copy.resolveSibling("." + UUID.randomUUID());
        int width = scan.shape().width();
        try {
            Files.createDirectories(copy.resolveSibling(""));
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16)) {
                out.write(("c,".repeat(width - 1) + "c\n").getBytes(StandardCharsets.UTF_8));
                long start = scan.shape().dataOffset();
                ByteArrayOutputStream line = new ByteArrayOutputStream();
                if (!scan.reread(scanned, Math.max(mostBytes, mostBytes + start), row -> write(row, width, line, out))
                        .tally()
                        .complete) {
                    out.write(
                            ("not checked yet,".repeat(width) + "not checked yet\n").getBytes(StandardCharsets.UTF_8));
                }
            }
            AtomicFile.moveUnlessSame(draft, copy);
        } catch (IOException failure) {
            throw Problem.ofFile("write a working copy at", copy, failure);
        } catch (UncheckedIOException failure) {
            throw Problem.ofFile("write a working copy at", copy, Objects.requireNonNull(failure.getCause()));
        } finally {
            FileTrees.deleteQuietly(draft);
        }
    }

    private static void write(Fields row, int width, ByteArrayOutputStream line, OutputStream out) {
        line.reset();
        for (int field = 0; field < width; field++) {
            if (field < row.count) {
                write(row, field, line);
            }
            line.write(field == width - 1 ? '\n' : ',');
        }
        try {
            line.writeTo(out);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void write(Fields row, int field, ByteArrayOutputStream line) {
        boolean plain = row.ends[field] > row.starts[field] || !row.quoted[field];
        for (int at = row.starts[field]; plain && at < row.ends[field]; at++) {
            byte next = row.bytes[at];
            plain = next != ',' && next != '"' && next != '\n' && next != '\r' && next != '\\' && next != '\'';
        }
        if (plain) {
            line.write(row.bytes, row.starts[field], row.ends[field] - row.starts[field]);
        } else {
            line.writeBytes(('"' + row.value(field).replace("\"", "\"\"") + '"').getBytes(StandardCharsets.UTF_8));
        }
    }
}
