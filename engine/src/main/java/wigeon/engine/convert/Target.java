package wigeon.engine.convert;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.format.PlainNumbers;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.query.ServerWork;
import wigeon.engine.relation.Lineage;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.schema.Derivation;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.sql.Query;
import wigeon.engine.words.Words;

/**
 * A conversion worked out against its data and its destination, ready to be forecast or written.
 *
 * @param layout as asked for or, when adding to a folder, as that folder has it
 * @param earlier the manifest of the folder that is being added to
 */
public record Target(
        Conversion conversion,
        Plan plan,
        Destination destination,
        Layout layout,
        Split split,
        Optional<FolderManifest> earlier,
        PlainNumbers plainNumbers) {

    /** A {@link Problem} if the rows cannot be laid out as asked. */
    public static Target of(Conversion conversion, Plan plan, List<OutputFormat> formats, Job job) {
        return of(conversion, plan, SqlRenderer.render(ServerWork.fetched(plan.finished(), job)), formats);
    }

    /** As above, for rows that stand in for the plan's result, such as a sample of it. */
    public static Target of(Conversion conversion, Plan plan, Query rows, List<OutputFormat> formats) {
        Destination destination = Destination.of(conversion.destination());
        Optional<FolderManifest> earlier = conversion.append()
                        && !EnumSet.of(Destination.Occupant.NOTHING, Destination.Occupant.EMPTY_FOLDER)
                                .contains(destination.occupant())
                ? Optional.of(Addition.manifest(destination))
                : Optional.empty();
        Layout layout = earlier.map(manifest -> Addition.layout(conversion.layout(), manifest, formats))
                .orElse(conversion.layout());
        layout.refuseImpossible();
        List<Derivation> known = Lineage.derivations(plan.finished());
        Split split = earlier.map(manifest -> Addition.fit(rows, known, manifest, layout.format(), destination.name()))
                .orElseGet(() -> Split.of(rows, layout.split(), known));
        layout.sort().forEach(key -> Split.column(split.rows().schema(), key.column()));
        PlainNumbers plain = earlier.map(manifest -> new PlainNumbers(Set.copyOf(manifest.plainNumbers())))
                .orElseGet(() -> layout.format().writesPlainNumbers()
                        ? PlainNumbers.of(split.fileColumns(), plan.datasets())
                        : PlainNumbers.NONE);
        return new Target(conversion, plan, destination, layout, split, earlier, plain);
    }

    /** With decimal types for the columns whose digits a plain number would not hold. Finding them reads all the rows. */
    public Target keepingLongNumbers(Database database, Job job) {
        try (Session session = database.session(job)) {
            return new Target(
                    conversion, plan, destination, layout, split, earlier, plainNumbers.fitting(split.rows(), session));
        }
    }

    /** Whether every row of the source is written, unchanged by steps. */
    public boolean isAllTheData() {
        return plan.isAllTheData();
    }

    /** The number of rows, where that is known without reading them. */
    public OptionalLong knownRows() {
        return isAllTheData() ? plan.dataset().rows() : OptionalLong.empty();
    }

    public boolean isFolder() {
        return layout.needsFolder()
                || conversion.append()
                || (layout.format().splits()
                        && layout.format().endingOf(destination.path()).isEmpty()
                        && Files.isDirectory(destination.path()));
    }

    public List<FolderManifest.WrittenFile> earlierFiles() {
        return earlier.map(FolderManifest::files).orElse(List.of());
    }

    public FolderNames folderNames() {
        return new FolderNames(split.partitionNames(), earlierFiles());
    }

    /** Describes one of the output's files, to be written at a working path. */
    public OutputFile file(Path path) {
        String ending = isFolder()
                ? layout.ending()
                : layout.format().endingOf(conversion.destination()).orElse(layout.ending());
        return new OutputFile(path, ending, layout.compression(), conversion.table(), plainNumbers);
    }

    boolean addsTable() {
        return layout.format().holdsTables() && destination.occupant() == Destination.Occupant.FILE;
    }

    /** Throws if the destination may not be written, or not without a consent that the conversion lacks. */
    public void refuseDestination(Job job) {
        destination.refuseUnsafe(plan.datasets());
        if (layout.ending().endsWith(".gz")
                && !file(destination.path()).ending().endsWith(".gz")) {
            throw new Problem("A file compressed with gzip needs a name that ends in ." + layout.ending() + ".");
        }
        if (conversion.append() && !layout.format().splits()) {
            throw new Problem(
                    "Rows can be added only to a folder, and " + layout.format().name() + " is written as one file.");
        }
        if (earlier.isPresent()) {
            refuseRepeat(earlier.get(), job);
        } else if (!addsTable()) {
            destination.refuseReplacing(conversion);
        } else if (layout.format().tables(destination.path(), job).stream()
                .anyMatch(conversion.table()::equalsIgnoreCase)) {
            conversion.require(
                    Consent.REPLACE,
                    "Replace the table " + Words.quoted(conversion.table()) + "?",
                    destination.name() + " already has a table called " + Words.quoted(conversion.table())
                            + ". Its other tables would be kept.");
        }
    }

    /** Folders without a file would hold no columns either, and an empty addition is surely a mistake. */
    public void refuseEmpty(long rows) {
        if (rows == 0 && (earlier.isPresent() || !split.partitions().isEmpty())) {
            throw new Problem("There are no rows to put into folders. Check the filters, or write one file instead.");
        }
    }

    private void refuseRepeat(FolderManifest manifest, Job job) {
        if (conversion.allows(Consent.ADD_AGAIN)) {
            return;
        }
        Signatures.firstRepeat(plan.dataset(), manifest.sources(), job).ifPresent(repeat -> {
            FolderManifest.AddedSource before = repeat.earlier();
            conversion.require(
                    Consent.ADD_AGAIN,
                    "Add " + repeat.name() + " a second time?",
                    repeat.name() + (before.checksum() == null ? " seems, by samples of it, to have" : " has")
                            + " already been added to " + destination.name()
                            + (before.name().equals(repeat.name()) ? "" : ", as " + before.name())
                            + ". Adding it again would count its rows twice.");
        });
    }

    /** Throws unless what was written holds as many rows as were read. */
    static void verify(long read, long written) {
        if (read != written) {
            throw new Problem("The check failed: " + Words.count(read, "row") + " went in, but " + Words.number(written)
                    + " came out. Nothing was saved. Try again, on another disk if you can.");
        }
    }
}
