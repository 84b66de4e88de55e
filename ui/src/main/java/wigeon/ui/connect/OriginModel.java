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
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.remote.download.Address;
import wigeon.engine.remote.download.Download;
import wigeon.engine.remote.download.DownloadNote;
import wigeon.engine.remote.postgres.CopyNote;
import wigeon.engine.remote.postgres.Login;
import wigeon.engine.remote.postgres.PasswordNeeded;
import wigeon.engine.remote.postgres.Postgres;
import wigeon.engine.remote.postgres.TableCopy;
import wigeon.engine.source.Dataset;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

/** Where the open data was fetched from, if it was, and fetching it again. Only {@link #refresh} connects. */
final class OriginModel {
    final ObjectProperty<Optional<Origin>> origin = new SimpleObjectProperty<>(Optional.empty());
    final StringProperty password = new SimpleStringProperty("");
    final BooleanProperty needsPassword = new SimpleBooleanProperty();
    final Trouble trouble = new Trouble();
    final Lane refreshing;
    private final Document document;
    private final Dialogs dialogs;
    private final Map<String, String> environment;
    private final Lane reading;

    /** A note of where data came from, in words, with the work that fetches it again given a typed password. */
    record Origin(
            String description,
            String host,
            String request,
            List<String> remarks,
            Optional<BiConsumer<String, Job>> fetch) {}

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
        if (!needsPassword.get() && !dialogs.confirm("Connect to " + known.host() + "?", known.request(), "Connect")) {
            return;
        }
        String typed = password.get();
        clearPrompt();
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
                    needsPassword.set(failure instanceof PasswordNeeded);
                    trouble.report(failure);
                });
    }

    void clearPrompt() {
        password.set("");
        needsPassword.set(false);
        trouble.clear();
    }

    private void readNote(Dataset dataset) {
        Path path = dataset.spec().paths().get(0);
        boolean oneParquetFile = dataset.isParquet()
                && dataset.files().size() == 1
                && dataset.files().get(0).path().equals(path);
        reading.run(
                "Looking at where the data came from",
                job -> download(path).or(() -> oneParquetFile ? copy(path, job) : Optional.empty()),
                found -> {
                    if (!found.map(Origin::host).equals(origin.get().map(Origin::host))) {
                        needsPassword.set(false);
                    }
                    origin.set(found);
                },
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
                        Optional.of((typed, job) -> {
                            try (Postgres postgres =
                                    Postgres.connect(Login.of(note.server(), typed, environment), job)) {
                                new TableCopy(database, postgres).refresh(note, file, job);
                            }
                        })));
    }

    private Optional<Origin> download(Path data) {
        return DownloadNote.folderOf(data)
                .flatMap(folder -> DownloadNote.read(folder).map(note -> {
                    Address address = note.address();
                    BiConsumer<String, Job> fetch =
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
