package wigeon.engine.remote.download;

import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import java.util.stream.Collectors;
import wigeon.engine.remote.LocalNames;

/**
 * One file on a server.
 *
 * @param path where it is below the address, with "/" between folders
 * @param bytes its size, or a negative number if the server does not say
 * @param version changes when the content does; empty if the server does not say
 */
public record RemoteFile(String path, long bytes, String version) {
    public RemoteFile {
        Objects.requireNonNull(path, "path");
        Objects.requireNonNull(version, "version");
    }

    /** Whether this is one of the given files, or lies in one of the given folders, which end in "/". "" is all. */
    public boolean within(Collection<String> choices) {
        if (choices.contains("") || choices.contains(path)) {
            return true;
        }
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            if (choices.contains(path.substring(0, slash + 1))) {
                return true;
            }
        }
        return false;
    }

    /** The path below the local folder. Whatever the server calls the file, this cannot lead out of it. */
    String localPath() {
        return Arrays.stream(path.split("/"))
                .filter(part -> !part.isEmpty())
                .map(LocalNames::safe)
                .collect(Collectors.joining("/"));
    }
}
