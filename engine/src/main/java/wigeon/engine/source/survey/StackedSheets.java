package wigeon.engine.source.survey;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.DataFile;
import wigeon.engine.source.Format;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.words.Words;

/** Has each of a workbook's sheets read as a file of its own, so that they are matched and typed as a folder's files are. */
public final class StackedSheets {
    private StackedSheets() {}

    /** A file for each wanted sheet of each workbook. Other data, as may be swapped in for one, stays as it is. */
    static List<FoundFile> of(List<FoundFile> files, List<String> wanted, Format format, Job job) {
        if (wanted.isEmpty() || format.shownSheets(files.get(0).path(), job).isEmpty()) {
            return files;
        }
        return files.stream()
                .flatMap(file -> sheets(file, wanted, format, job).stream().map(file::onSheet))
                .toList();
    }

    private static List<String> sheets(FoundFile file, List<String> wanted, Format format, Job job) {
        if (wanted.equals(SourceSpec.ALL_SHEETS)) {
            return format.shownSheets(file.path(), job);
        }
        List<String> all = format.tables(file.path(), job);
        for (String name : wanted) {
            if (all.stream().noneMatch(name::equalsIgnoreCase)) {
                throw new Problem(file.label() + " has no sheet called " + Words.quoted(name) + ". It has "
                        + Words.list(all.stream().map(Words::quoted).toList()) + ".");
            }
        }
        return all.stream()
                .filter(sheet -> wanted.stream().anyMatch(sheet::equalsIgnoreCase))
                .toList();
    }

    /** Each workbook once, with the rows of all its sheets. */
    public static List<DataFile> asFiles(Stream<DataFile> parts) {
        return List.copyOf(parts.collect(
                        Collectors.toMap(DataFile::path, part -> part, StackedSheets::together, LinkedHashMap::new))
                .values());
    }

    private static DataFile together(DataFile one, DataFile other) {
        OptionalLong rows = one.rows().isPresent() && other.rows().isPresent()
                ? OptionalLong.of(one.rows().getAsLong() + other.rows().getAsLong())
                : OptionalLong.empty();
        return new DataFile(one.path(), one.place(), one.bytes(), rows);
    }
}
