package wigeon.engine.remote.download;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wigeon.engine.disk.Installation;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/**
 * What it takes to make a folder mirror the chosen files. Earlier downloads into the folder stay part of it.
 *
 * @param choices everything chosen for this folder, now and earlier
 * @param unchanged files that are already there
 * @param wanted files to fetch
 * @param withdrawn downloaded files that the server no longer has
 */
public record DownloadPlan(
        String addressDigest,
        Path folder,
        List<String> choices,
        List<DownloadNote.Saved> unchanged,
        List<RemoteFile> wanted,
        List<RemoteFile> withdrawn) {

    /** Reads the disk, but not the network. */
    public static DownloadPlan of(Address address, List<RemoteFile> listing, Collection<String> chosen, Path place) {
        Path folder = place.toAbsolutePath().normalize();
        Installation.refuse(folder);
        String digest = address.digest();
        Optional<DownloadNote> note = DownloadNote.read(folder);
        if (note.isPresent() ? !note.get().isOf(digest) : !isVacant(folder)) {
            throw new Problem(folder + " already holds other files. Choose another place for the download.");
        }
        Set<String> choices = new TreeSet<>(chosen);
        note.ifPresent(earlier -> choices.addAll(earlier.choices()));
        Map<String, DownloadNote.Saved> saved = new LinkedHashMap<>();
        note.ifPresent(earlier ->
                earlier.files().forEach(file -> saved.put(file.remote().path(), file)));

        List<DownloadNote.Saved> unchanged = new ArrayList<>();
        List<RemoteFile> wanted = new ArrayList<>();
        Map<String, String> spellings = new HashMap<>();
        for (RemoteFile file : listing) {
            if (file.within(choices) && !file.localPath().isEmpty() && !isOurs(file)) {
                requireDistinct(file, spellings);
                DownloadNote.Saved copy = saved.remove(file.path());
                if (copy != null
                        && !file.version().isEmpty()
                        && copy.remote().equals(file)
                        && copy.isIntactIn(folder)) {
                    unchanged.add(copy);
                } else {
                    wanted.add(file);
                }
            }
        }
        return new DownloadPlan(
                digest,
                folder,
                List.copyOf(choices),
                unchanged,
                wanted,
                saved.values().stream()
                        .map(DownloadNote.Saved::remote)
                        .filter(file -> !file.localPath().isEmpty())
                        .toList());
    }

    /** The folder in {@code parent} that holds an earlier download from the address, or else a free one. */
    public static Path folderIn(Path parent, Address address) {
        String digest = address.digest();
        Predicate<Path> ours = folder ->
                DownloadNote.read(folder).filter(note -> note.isOf(digest)).isPresent();
        if (ours.test(parent) || (Files.exists(parent) && !Files.isDirectory(parent))) {
            return parent;
        }
        // The name itself may be a column, as in year=2019, so it is the folder around it that gets a number.
        Path folder = parent.resolve(address.folderName());
        for (int number = 2; !ours.test(folder) && Files.exists(folder) && !isVacant(folder); number++) {
            folder = parent.resolve("Download " + number).resolve(address.folderName());
        }
        return folder;
    }

    /** The bytes to fetch, as far as the server says. */
    public long bytes() {
        return wanted.stream().mapToLong(file -> Math.max(0, file.bytes())).sum();
    }

    /** What to open afterwards: a lone file by itself, unless it lies in folders that may be columns. */
    public Path data() {
        List<String> paths = Stream.concat(unchanged.stream().map(DownloadNote.Saved::remote), wanted.stream())
                .map(RemoteFile::localPath)
                .limit(2)
                .toList();
        boolean lone = paths.size() == 1
                && !paths.get(0).contains("/")
                && !String.valueOf(folder.getFileName()).matches(".+=.*|\\d{4}");
        return lone ? folder.resolve(paths.get(0)) : folder;
    }

    private static boolean isOurs(RemoteFile file) {
        String top = file.localPath().split("/")[0];
        return top.equalsIgnoreCase(DownloadNote.FILE_NAME) || top.equalsIgnoreCase(Download.SET_ASIDE);
    }

    /** Names that differ only in case or accents' encoding are one name on Windows and macOS. */
    private static void requireDistinct(RemoteFile file, Map<String, String> spellings) {
        String path = file.localPath();
        for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
            String spelling = end == path.length() ? file.path() : path.substring(0, end + 1);
            String folded = Normalizer.normalize(path.substring(0, end), Normalizer.Form.NFC)
                    .toLowerCase(Locale.ROOT);
            String other = spellings.putIfAbsent(folded, spelling);
            if (other != null && !other.equals(spelling)) {
                throw new Problem(Words.quoted(other) + " and " + Words.quoted(spelling)
                        + " would have the same name on some computers. Download them to separate folders.");
            }
        }
    }

    static boolean isVacant(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.findAny().isEmpty();
        } catch (NoSuchFileException absent) {
            return true;
        } catch (IOException notAFolder) {
            return false;
        }
    }
}
