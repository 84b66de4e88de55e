package wigeon.ui.connect;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.remote.download.Address;
import wigeon.engine.remote.download.Download;
import wigeon.engine.remote.download.DownloadNote;
import wigeon.engine.remote.server.CopyNote;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.PasswordNeeded;
import wigeon.engine.remote.server.ServerConnection;
import wigeon.engine.remote.server.TableCopy;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.ServerSignIn;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

/** Where the open data was fetched from, if it was, and fetching it again. Only {@link #refresh} connects. */
final class OriginModel {
    final ObjectProperty<Optional<Origin>> origin = new SimpleObjectProperty<>(Optional.empty());
    final Trouble trouble = new Trouble();
    final Lane refreshing;
    private final Document document;
    private final Dialogs dialogs;
    private final Map<String, String> environment;
    private final Lane reading;

    /** A note of where data came from, in words, with the work that fetches it again, given any login that the user has typed. */
    record Origin(
            String description,
            String host,
            String request,
            List<String> remarks,
            Optional<BiConsumer<Optional<Login>, Job>> fetch) {}

    OriginModel(Document document, Dialogs dialogs, Map<String, String> environment) {
        this.document = document;
        this.dialogs = dialogs;
        this.environment = environment;
        reading = document.lane(Urgency.BRIEF);
        refreshing = document.lane(Urgency.WRITING);
        document.source().dataset().subscribe(this::readNote);
    }

    /** Asks first, as the note may have come with someone else's file. */
    void refresh() {
        Origin known = origin.get().orElseThrow();
        if (dialogs.confirm("Connect to " + known.host() + "?", known.request(), "Connect")) {
            fetch(known, Optional.empty());
        }
    }

    private void fetch(Origin known, Optional<Login> typed) {
        trouble.clear();
        refreshing.run(
                "Refreshing from " + known.host(),
                job -> {
                    known.fetch().orElseThrow().accept(typed, job);
                    return known;
                },
                fetched -> {
                    document.source().reopen();
                    readNote(document.source().dataset().get());
                },
                failure -> {
                    Optional<Login> again = failure instanceof PasswordNeeded needed
                            ? ServerSignIn.typed(needed.server(), needed, dialogs, environment)
                            : Optional.empty();
                    again.ifPresentOrElse(login -> fetch(known, again), () -> trouble.report(failure));
                });
    }

    private void readNote(Dataset dataset) {
        Path path = dataset.spec().paths().get(0);
        boolean oneParquetFile = dataset.isParquet()
                && dataset.files().size() == 1
                && dataset.files().get(0).path().equals(path);
        reading.run(
                "Looking at where the data came from",
                job -> download(path).or(() -> oneParquetFile ? copy(path, job) : Optional.empty()),
                origin::set,
                failure -> origin.set(Optional.empty()));
    }

    private Optional<Origin> copy(Path file, Job reading) {
        Database database = document.engine().database();
        return CopyNote.read(database, file, reading)
                .map(note -> new Origin(
                        "Copied from " + note.tableLabel() + " in "
                                + note.server().database() + " on " + time(note.copied()),
                        note.server().place(),
                        "Wigeon will sign in as " + Words.quoted(note.server().user()) + ", copy "
                                + Words.quoted(note.tableLabel()) + " again and replace " + file.getFileName()
                                + ". Connect only if you know this server.",
                        note.remarks(),
                        Optional.of((typed, job) -> ServerConnection.with(
                                typed.orElseGet(() -> Login.of(note.server(), "", environment)),
                                job,
                                connection -> new TableCopy(database, connection).refresh(note, file, job)))));
    }

    private Optional<Origin> download(Path data) {
        return DownloadNote.folderOf(data)
                .flatMap(folder -> DownloadNote.read(folder).map(note -> {
                    Address address = note.address();
                    BiConsumer<Optional<Login>, Job> fetch =
                            (typed, job) -> Download.mirror(address, note.choices(), folder, environment, job);
                    return new Origin(
                            "Downloaded from " + address.shown() + " on " + time(note.fetched()),
                            address.host(),
                            "Wigeon will download what has changed at " + address.shown()
                                    + (address.profile().isEmpty()
                                            ? ""
                                            : ", using your AWS profile " + Words.quoted(address.profile()))
                                    + ". Connect only if you know this server.",
                            note.remarks(),
                            note.refreshable() ? Optional.of(fetch) : Optional.empty());
                }));
    }

    private static String time(String iso) {
        return DateTimeFormatter.ofPattern("d MMMM yyyy 'at' HH:mm", Locale.UK)
                .format(Instant.parse(iso).atZone(ZoneId.systemDefault()));
    }
}
