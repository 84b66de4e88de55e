package wigeon.ui.connect;

import java.util.List;
import java.util.Set;
import wigeon.engine.remote.download.Entry;
import wigeon.engine.remote.download.RemoteFile;

/** The ticked files and folders of a listing, named by as few paths as possible. */
record Ticks(Set<String> paths) {
    static final Ticks NONE = new Ticks(Set.of());

    /** Whether all of the entry is ticked. */
    boolean covers(Entry entry) {
        return new RemoteFile(entry.path(), 0, "").within(paths);
    }

    /** Whether any of the entry is ticked. */
    boolean touches(Entry entry) {
        return covers(entry) || paths.stream().anyMatch(entry::holds);
    }

    Ticks toggled(Entry root, Entry entry) {
        return new Ticks(Set.copyOf(after(root, entry)));
    }

    private List<String> after(Entry here, Entry toggled) {
        if (here.path().equals(toggled.path())) {
            return covers(here) ? List.of() : List.of(here.path());
        }
        if (!here.holds(toggled.path()) && (covers(here) || here.children().isEmpty())) {
            return covers(here) ? List.of(here.path()) : List.of();
        }
        List<String> below = here.children().stream()
                .flatMap(child -> after(child, toggled).stream())
                .toList();
        return below.equals(here.children().stream().map(Entry::path).toList()) ? List.of(here.path()) : below;
    }
}
