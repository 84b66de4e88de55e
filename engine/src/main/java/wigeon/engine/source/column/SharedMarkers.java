package wigeon.engine.source.column;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import wigeon.engine.source.Contents;
import wigeon.engine.source.values.Evidence;

/**
 * The markers that mean missing in every column that holds them. The reader can take those for missing by itself and
 * parse the columns directly, which is quicker to run and, with thousands of columns, far quicker to plan.
 */
record SharedMarkers(List<String> markers, Map<String, Evidence> evidence) {
    static SharedMarkers of(Contents contents, List<SourceColumn> shown) {
        Set<String> shared = new TreeSet<>();
        Set<String> keptSomewhere = new HashSet<>();
        for (SourceColumn column : shown) {
            if (!(column.origin() instanceof SourceColumn.Origin.InFiles)) {
                continue;
            }
            Evidence seen = contents.evidence().get(Contents.key(column.original()));
            if (seen == null || !contents.complete()) {
                return new SharedMarkers(List.of(), contents.evidence());
            }
            List<String> held = seen.markers();
            held.stream()
                    .filter(marker -> !column.typing().markers().contains(marker))
                    .forEach(keptSomewhere::add);
            if (column.typing().isPlainCast(held) && !seen.hasQuotedMarkers()) {
                shared.addAll(held);
            }
        }
        shared.removeAll(keptSomewhere);
        return new SharedMarkers(List.copyOf(shared), contents.evidence());
    }

    boolean allowsPlainCast(SourceColumn column) {
        Evidence seen = evidence.get(Contents.key(column.original()));
        return column.typing().isPlainCast(seen == null || seen.hasQuotedMarkers() ? List.of() : markers);
    }
}
