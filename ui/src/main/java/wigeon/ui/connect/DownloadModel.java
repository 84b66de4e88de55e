package wigeon.ui.connect;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import wigeon.engine.remote.download.Address;
import wigeon.engine.remote.download.Download;
import wigeon.engine.remote.download.DownloadNote;
import wigeon.engine.remote.download.DownloadPlan;
import wigeon.engine.remote.download.Entry;
import wigeon.engine.remote.download.RemoteFile;
import wigeon.engine.remote.download.Store;
import wigeon.engine.words.Words;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** An address, the files found there, which of them are ticked, and the work of downloading them. */
final class DownloadModel {
    final StringProperty location = new SimpleStringProperty("");
    final StringProperty profile = new SimpleStringProperty("");
    final StringProperty endpoint = new SimpleStringProperty("");
    final ObjectProperty<Optional<Listing>> listing = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Ticks> ticks = new SimpleObjectProperty<>(Ticks.NONE);
    final ObjectProperty<Path> parent;
    final ObjectProperty<Optional<DownloadPlan>> plan = new SimpleObjectProperty<>(Optional.empty());
    final Trouble trouble = new Trouble();
    final Lane looking;
    final Lane downloading;
    private final Lane planning;
    private final Map<String, String> environment;

    /** What was found at an address. */
    record Listing(Address address, List<RemoteFile> files, Entry root, List<String> chosenEarlier) {}

    DownloadModel(Jobs jobs, Path downloads, Map<String, String> environment) {
        this.environment = environment;
        looking = jobs.lane(Urgency.URGENT);
        planning = jobs.lane(Urgency.BRIEF);
        downloading = jobs.lane(Urgency.WRITING);
        parent = new SimpleObjectProperty<>(downloads);
        endpoint.set(Address.endpointIn(environment));
        for (StringProperty field : List.of(location, profile, endpoint)) {
            field.addListener((property, before, after) -> {
                looking.abandon();
                listing.set(Optional.empty());
                replan();
            });
        }
        ticks.addListener((property, before, after) -> replan());
        parent.addListener((property, before, after) -> replan());
    }

    void look() {
        String typed = location.get();
        String signInAs = profile.get();
        String service = endpoint.get();
        Path place = parent.get();
        trouble.clear();
        looking.run(
                "Listing files",
                job -> {
                    Address address = new Address(typed, signInAs, service);
                    try (Store store = address.store(environment)) {
                        List<RemoteFile> files = store.list(job);
                        List<String> earlier = DownloadNote.read(DownloadPlan.folderIn(place, address))
                                .map(DownloadNote::choices)
                                .orElse(List.of());
                        return new Listing(address, files, Entry.treeOf(files), earlier);
                    }
                },
                found -> {
                    listing.set(Optional.of(found));
                    ticks.set(new Ticks(found.files().size() == 1 ? Set.of("") : Set.copyOf(found.chosenEarlier())));
                    replan();
                },
                trouble::report);
    }

    void toggle(Entry entry) {
        listing.get().ifPresent(found -> ticks.set(ticks.get().toggled(found.root(), entry)));
    }

    /** What the download will take, in a sentence or two. */
    String summary() {
        if (plan.get().isEmpty()) {
            return listing.get().isPresent() && ticks.get().paths().isEmpty()
                    ? "Tick the folders or files that you want."
                    : "";
        }
        DownloadPlan planned = plan.get().get();
        String fetch = planned.wanted().isEmpty()
                ? "Nothing to download."
                : Words.count(planned.wanted().size(), "file") + " to download"
                        + (planned.bytes() > 0 ? ", " + Words.size(planned.bytes()) + "." : ".");
        int kept = planned.unchanged().size();
        return kept == 0
                ? fetch
                : fetch + " " + Words.count(kept, "file") + " downloaded earlier will open"
                        + (planned.wanted().isEmpty() ? "." : " too.");
    }

    void download(Consumer<Path> finished) {
        Address address = listing.get().orElseThrow().address();
        DownloadPlan shown = plan.get().orElseThrow();
        trouble.clear();
        downloading.run(
                "Downloading",
                job -> Download.mirror(address, shown.choices(), shown.folder(), environment, job),
                finished,
                trouble::report);
    }

    void abandon() {
        List.of(looking, planning, downloading).forEach(Lane::abandon);
    }

    private void replan() {
        planning.abandon();
        plan.set(Optional.empty());
        trouble.clear();
        Set<String> chosen = ticks.get().paths();
        Path place = parent.get();
        listing.get()
                .filter(found -> !chosen.isEmpty())
                .ifPresent(found -> planning.run(
                        "Adding up the download",
                        job -> DownloadPlan.of(
                                found.address(), found.files(), chosen, DownloadPlan.folderIn(place, found.address())),
                        planned -> plan.set(Optional.of(planned)),
                        trouble::report));
    }
}
