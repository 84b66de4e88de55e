package wigeon.engine.render.script.reading;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.Contents;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.folder.FolderColumn;
import wigeon.engine.source.values.Evidence;

/** The columns of a dataset that a script is to read, and what the check saw in them. */
record WantedColumns(Dataset dataset, List<SourceColumn> columns) {
    /** {@code needed} is null for all that are not hidden. */
    static WantedColumns of(Dataset dataset, @Nullable Set<String> needed) {
        List<SourceColumn> shown =
                dataset.columns().stream().filter(column -> !column.hidden()).toList();
        return new WantedColumns(
                dataset, only(shown, needed, column -> column.column().name()));
    }

    /** At least one is kept, since rows without columns cannot be counted. */
    static <T> List<T> only(List<T> all, @Nullable Set<String> needed, Function<T, String> name) {
        List<T> kept = all.stream()
                .filter(each -> needed == null || needed.contains(name.apply(each)))
                .toList();
        return kept.isEmpty() ? all.subList(0, 1) : kept;
    }

    /** All the dataset's, wanted or not. */
    List<FolderColumn> folders() {
        return dataset.columns().stream()
                .flatMap(column -> column.origin() instanceof SourceColumn.Origin.InFolderNames in
                        ? Stream.of(in.folder())
                        : Stream.empty())
                .toList();
    }

    Optional<Evidence> evidence(SourceColumn column) {
        return Optional.ofNullable(dataset.parts().contents().evidence().get(Contents.key(column.original())));
    }

    int digits(SourceColumn column) {
        return evidence(column).map(Evidence::mostWholeDigits).orElse(0);
    }
}
