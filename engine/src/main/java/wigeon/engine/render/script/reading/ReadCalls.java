package wigeon.engine.render.script.reading;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.Column;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.Original;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.SeparatedText;

/** Works out the calls that read a checked dataset's own files, one for each run of like files. */
public final class ReadCalls {
    private static final int MOST_CALLS = 24;

    private final Dataset dataset;
    private final ReaderAbilities reader;
    private final boolean ordered;
    private final WantedColumns wanted;
    private final TextForms texts;

    private ReadCalls(Dataset dataset, ReaderAbilities reader, boolean ordered, @Nullable Set<String> needed) {
        this.dataset = dataset;
        this.reader = reader;
        this.ordered = ordered;
        wanted = WantedColumns.of(dataset, dataset.isParquet() && reader.isEager() ? needed : null);
        texts = new TextForms(wanted, reader);
    }

    /** Empty if the language cannot read them as Wigeon does. {@code needed} is null for all columns. */
    public static Optional<List<ReadCall>> of(
            Dataset dataset, ReaderAbilities reader, boolean ordered, @Nullable Set<String> needed) {
        return dataset.spec().server() == null
                ? new ReadCalls(dataset, reader, ordered, needed).all()
                : Optional.empty();
    }

    public static ReadCall of(Export export, Dataset dataset) {
        List<Column> fields = dataset.schema().columns();
        return new ReadCall(
                new FileList(List.of(export.file())),
                new ReadCall.Parquet(false),
                fields,
                Map.of(),
                List.of(),
                null,
                Output.all(dataset.schema()),
                List.of(),
                RunOfFiles.hasInfinities(fields),
                RunOfFiles.hasLongNumbers(fields));
    }

    private Optional<List<ReadCall>> all() {
        List<List<Original>> runs = new ArrayList<>();
        Object previous = null;
        for (Original file : Original.of(dataset)) {
            if (!isReadable(file)) {
                return Optional.empty();
            }
            Object likeness = likeness(file);
            if (!likeness.equals(previous)) {
                runs.add(new ArrayList<>());
            }
            previous = likeness;
            runs.get(runs.size() - 1).add(file);
        }
        List<ReadCall> readings = runs.stream()
                .limit(MOST_CALLS)
                .flatMap(run -> new RunOfFiles(run, wanted, reader, ordered).call().stream())
                .toList();
        return Optional.of(readings).filter(all -> all.size() == runs.size());
    }

    private boolean isReadable(Original file) {
        Part part = file.part();
        if (!file.standsAlone()) {
            return false;
        }
        if (dataset.format().equals("CSV")) {
            SeparatedText text = part.text();
            // Only these names mean the same in Java, R and Python. Python decodes a file as it stands.
            return text != null
                    && (text.encoding().equals("UTF-8")
                            || (text.encoding().matches("UTF-16[LB]E|windows-125\\d|ISO-8859-\\d+|KOI8-R")
                                    && !text.has(SeparatedText.Trait.GZIPPED)));
        }
        return part.path().equals(file.file().path())
                && part.scan().readsAsStored()
                && (dataset.isParquet()
                        || new String(file.file().head(), StandardCharsets.ISO_8859_1).startsWith("ARROW1"));
    }

    private Object likeness(Original file) {
        Part part = file.part();
        SeparatedText text = part.text();
        if (text != null && (text.rows().isPresent() || !reader.readsMany(text, texts.keepsEmptyText(text)))) {
            return file;
        }
        return List.of(
                Optional.ofNullable(text),
                text != null && TextForms.hasPlainHeader(file.file(), text),
                part.columns(),
                wanted.columns().stream()
                        .map(column -> column.typing().in(part.conventions()))
                        .toList(),
                wanted.folders().stream()
                        .map(folder -> folder.placeIn(file.file()))
                        .toList());
    }
}
