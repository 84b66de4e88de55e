package wigeon.engine.remote.download;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.disk.FileKinds;

/**
 * What a folder is a download of. Readers skip the note, as its name starts with "_".
 *
 * @param address without its query, if that held a secret
 * @param refreshable false if the address is incomplete for that reason
 * @param digest of the whole address, if it is incomplete. Version 1 notes have none
 * @param choices the files and folders that were asked for, as {@link RemoteFile#within} takes them
 * @param fetched when, in ISO form
 * @param remarks what the user should know about the last download
 */
public record DownloadNote(
        Address address,
        boolean refreshable,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String digest,
        List<String> choices,
        String fetched,
        List<String> remarks,
        List<Saved> files) {
    static final String FILE_NAME = "_wigeon-download.json";
    private static final int MOST_LEVELS = 8;

    /** A downloaded file, with the size and time that show it has not been edited since. */
    public record Saved(RemoteFile remote, long bytes, long modified) {
        public Saved {
            Objects.requireNonNull(remote, "remote");
        }

        static Saved of(RemoteFile remote, Path file) throws IOException {
            return new Saved(
                    remote, Files.size(file), Files.getLastModifiedTime(file).toMillis());
        }

        boolean isIntactIn(Path folder) {
            try {
                return equals(of(remote, folder.resolve(remote.localPath())));
            } catch (IOException gone) {
                return false;
            }
        }
    }

    public DownloadNote {
        Objects.requireNonNull(address, "address");
        choices = List.copyOf(choices);
        fetched = Instant.parse(fetched).toString();
        remarks = List.copyOf(remarks);
        files = List.copyOf(files);
    }

    /** Empty if the folder is no download, or its note cannot be understood. */
    public static Optional<DownloadNote> read(Path folder) {
        Path file = folder.resolve(FILE_NAME);
        try {
            return FileKinds.isFile(file)
                    ? Optional.ofNullable(new ObjectMapper().readValue(file.toFile(), DownloadNote.class))
                    : Optional.empty();
        } catch (IOException notOurs) {
            return Optional.empty();
        }
    }

    /** Takes an {@link Address#digest}. A note that cannot tell which query it answered is of no address. */
    boolean isOf(String addressDigest) {
        return addressDigest.equals(refreshable ? address.digest() : digest);
    }

    /** The download folder that is, or holds, this data. */
    public static Optional<Path> folderOf(Path data) {
        return Stream.iterate(data, Objects::nonNull, Path::getParent)
                .limit(MOST_LEVELS)
                .filter(folder -> read(folder)
                        .filter(note -> note.files.stream()
                                .anyMatch(file ->
                                        folder.resolve(file.remote.localPath()).startsWith(data)))
                        .isPresent())
                .findFirst();
    }

    void write(Path folder) {
        AtomicFile.write(
                folder.resolve(FILE_NAME),
                new ObjectMapper().valueToTree(this).toPrettyString().getBytes(StandardCharsets.UTF_8));
    }
}
