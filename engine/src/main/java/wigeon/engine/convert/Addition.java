package wigeon.engine.convert;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Derivation;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.TableReference;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** Fits new rows to a folder that Wigeon wrote earlier. */
public final class Addition {
    private Addition() {}

    /** The folder's manifest, provided that its data files are still as listed there. */
    static FolderManifest manifest(Destination destination) {
        FolderManifest manifest = FolderManifest.read(destination.path())
                .filter(found -> !found.files().isEmpty())
                .orElseThrow(
                        () -> new Problem(
                                destination.path()
                                        + " is not a folder that Wigeon wrote, so nothing can be added to it. Convert it into a new folder, then add to that."));
        FileListing contents = FileListing.of(destination.path());
        for (FolderManifest.WrittenFile file : manifest.files()) {
            if (!contents.holds(file)
                    || file.path().chars().filter(c -> c == '/').count()
                            != manifest.partitions().size()) {
                throw new Problem(Words.quoted(file.path()) + " has been changed or removed since Wigeon wrote "
                        + destination.name() + ". Convert the folder into a new one, then add to that.");
            }
        }
        return manifest;
    }

    /**
     * The conversion's project, reading as text whatever the folder keeps as text. One month's codes may all happen to
     * look like numbers. Steps may rely on the types they were made with, so a project with steps stays as it is.
     */
    public static Project readAsKept(Conversion conversion, Dataset data) {
        Project project = conversion.project();
        if (!conversion.append()
                || !project.steps().isEmpty()
                || project.table().start() instanceof TableReference) {
            return project;
        }
        Schema kept = new Schema(FolderManifest.read(conversion.destination())
                .map(FolderManifest::columns)
                .orElse(List.of()));
        return project.withSource(data.keepingText(name ->
                kept.find(name).filter(there -> there.type() == ColumnType.TEXT).isPresent()));
    }

    /** The wanted sort and file size, with the folder's own format and levels. */
    static Layout layout(Layout wanted, FolderManifest manifest, List<OutputFormat> formats) {
        Path file = Path.of(manifest.files().get(0).path());
        Layout found = formats.stream()
                .flatMap(format -> format.compressions().stream()
                        .sorted(Comparator.comparing(
                                compression -> !format.equals(wanted.format()) || compression != wanted.compression()))
                        .map(Layout.of(format)::compressed))
                .filter(layout -> file.toString().endsWith("." + layout.ending()))
                .findFirst()
                .orElseThrow(() -> new Problem("Wigeon cannot write more files like " + file + "."));
        List<SplitKey> keys = manifest.partitions().stream()
                .map(name -> derivation(manifest, name)
                        .map(part -> new SplitKey(part.dateColumn(), part.part()))
                        .orElse(SplitKey.of(name)))
                .toList();
        if (!wanted.split().isEmpty()
                && !SplitKey.labels(wanted.split()).equalsIgnoreCase(SplitKey.labels(keys))
                && !SplitKey.labels(wanted.split()).equalsIgnoreCase(Words.list(manifest.partitions()))) {
            throw new Problem("The folder is " + (keys.isEmpty() ? "not split" : "split by " + SplitKey.labels(keys))
                    + ", and rows added to it must be laid out in the same way.");
        }
        return found.splitBy(keys).sortedBy(wanted.sort()).withLargestFile(wanted.largestFile());
    }

    /** The rows in the folder's columns, types and levels. {@code known} are derivations that hold for the rows. */
    static Split fit(Query rows, List<Derivation> known, FolderManifest manifest, OutputFormat format, String folder) {
        Predicate<Column> fixedPlaces = column -> format.writesPlainNumbers()
                && !manifest.plainNumbers().contains(column.name())
                && !manifest.partitions().contains(column.name());
        Schema stored = new Schema(manifest.columns().stream()
                .filter(column -> derivation(manifest, column.name()).isEmpty())
                .map(column -> fixedPlaces.test(column) ? column : withMorePlaces(column, rows.schema()))
                .toList());
        List<String> lacking = stored.names().stream()
                .filter(name -> rows.schema().find(name).isEmpty())
                .toList();
        List<String> extra = rows.schema().names().stream()
                .filter(name -> stored.find(name).isEmpty())
                .filter(name ->
                        derivation(manifest, name).filter(known::contains).isEmpty())
                .toList();
        if (!lacking.isEmpty() || !extra.isEmpty()) {
            throw new Problem("The columns differ from those in " + folder + "."
                    + (lacking.isEmpty() ? "" : " The new data lacks " + Words.list(lacking) + ".")
                    + (extra.isEmpty() ? "" : " Only the new data has " + Words.list(extra) + ".")
                    + " Rename or remove columns to match, then add it again.");
        }
        String columns = stored.columns().stream()
                .map(column -> fitted(Split.column(rows.schema(), column.name()), column, folder) + " AS "
                        + Sql.name(column.name()))
                .collect(Collectors.joining(", "));
        Split split = new Split(
                Query.of(
                        "added",
                        "In the folder’s types",
                        "SELECT " + columns + " FROM (\n" + rows.sql() + "\n)",
                        stored),
                List.of(),
                List.of());
        for (String name : manifest.partitions()) {
            Optional<Derivation> derivation = derivation(manifest, name);
            split = derivation.isPresent()
                    ? split.by(derivation.get())
                    : split.by(Split.column(stored, name), derivation);
        }
        return split;
    }

    /** Text and plain numbers can have more decimal places in one file than in another. */
    private static Column withMorePlaces(Column kept, Schema added) {
        int places = kept.dataType().places();
        return added.find(kept.name())
                .filter(column -> places > 0 && column.type() == ColumnType.DECIMAL_NUMBER)
                .filter(column ->
                        !column.dataType().isDecimal() || column.dataType().places() > places)
                .map(column -> new Column(kept.name(), column.sqlType().equals("FLOAT") ? "DOUBLE" : column.sqlType()))
                .orElse(kept);
    }

    /** For new numbers that the folder's plain ones cannot match; {@code exact} has those that they can. */
    static Problem tooLong(Target target, Target exact) {
        List<String> names = target.split().fileColumns().stream()
                .filter(column -> target.plainNumbers().has(column)
                        && !exact.plainNumbers().has(column))
                .map(column -> Words.quoted(column.name()))
                .toList();
        return new Problem("The new numbers in " + Words.list(names) + " have more digits than the files in "
                + target.destination().name()
                + " can hold. Nothing was added. Convert the old and new data together instead.");
    }

    private static Optional<Derivation> derivation(FolderManifest manifest, String column) {
        return manifest.derivations().stream()
                .filter(found -> found.column().equals(column))
                .findFirst();
    }

    /** SQL for the column in the folder's type, which fails on any value that would not come back unchanged. */
    private static String fitted(Column from, Column to, String folder) {
        String name = Sql.name(from.name());
        if (from.sqlType().equals(to.sqlType())) {
            return name;
        }
        String clash = Words.quoted(to.name()) + " is " + to.typeLabel() + " in " + folder;
        if (!mayFit(from, to)) {
            throw new Problem(clash + " but " + from.typeLabel()
                    + " in the new data. Change its type in the Columns tab to match.");
        }
        String cast = "TRY_CAST(" + name + " AS " + to.sqlType() + ")";
        return "CASE WHEN TRY_CAST(" + cast + " AS " + from.sqlType() + ") IS NOT DISTINCT FROM " + name + " THEN "
                + cast
                + " ELSE error(" + Sql.text(clash + ", which cannot hold the new value “") + " || left(CAST(" + name
                + " AS VARCHAR), 80) || "
                + Sql.text("”. Nothing was added. Convert the old and new data together instead.") + ") END";
    }

    // A month's file may happen to hold only whole numbers, only digits or nothing at all in a column.
    private static boolean mayFit(Column from, Column to) {
        return from.type() == ColumnType.TEXT
                || (from.type().isNumber() && to.type().isNumber())
                || (from.type() == ColumnType.WHOLE_NUMBER && to.type() == ColumnType.TEXT)
                || (from.type().hasDate() && to.type().hasDate() && from.isInstant() == to.isInstant())
                || (from.type() == to.type() && !from.type().hasDate());
    }
}
