package wigeon.engine.render.script.reading;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import wigeon.engine.disk.Places;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;

/** A dataset's rows as a Parquet file beside it. The name changes with the data, so no script reads an old one. */
public record Export(SourceSpec source, Path file) {
    public static Export of(Dataset dataset) {
        Path first = dataset.spec().paths().get(0);
        Path folder = dataset.spec().server() == null ? Places.writableFolderFor(first) : Places.documents();
        String stem = String.valueOf(first.getFileName())
                .replaceFirst("(?<=.)\\..*", "")
                .replaceAll("[*?\\[\\]]", "_");
        // Among the data, the leading mark keeps it from being read as part of a folder.
        return new Export(
                dataset.spec(),
                folder.resolve("_" + stem + "-" + dataset.fingerprint().substring(0, 8) + ".parquet"));
    }

    public boolean isWritten() {
        return Files.exists(file);
    }

    /** What a script says about it, a line at a time. */
    public List<String> explanation(String language) {
        return List.of(
                language + " cannot read " + source.name()
                        + " just as Wigeon does, so this starts from a Parquet export.",
                "Write it with “Export the data” in the Code tab, or by adding --export to wigeon code.");
    }
}
