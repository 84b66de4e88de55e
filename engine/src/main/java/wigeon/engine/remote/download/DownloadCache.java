package wigeon.engine.remote.download;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import wigeon.engine.disk.FileKinds;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.problem.Problem;

/** Where the command line keeps what it has downloaded, so that the next command fetches only what has changed. */
public record DownloadCache(Path folder) {
    public static DownloadCache in(Path cache) {
        return new DownloadCache(cache.resolve("downloads"));
    }

    /** Where the files at this address are kept. */
    public Path folderFor(Address address) {
        return DownloadPlan.folderIn(folder.resolve(address.digest()), address);
    }

    public long bytes() {
        if (!Files.isDirectory(folder)) {
            return 0;
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(FileKinds::isFile)
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        } catch (IOException | UncheckedIOException failure) {
            throw new Problem("Wigeon could not look in " + folder + ".", failure);
        }
    }

    public void clear() {
        FileTrees.deleteQuietly(folder);
    }
}
