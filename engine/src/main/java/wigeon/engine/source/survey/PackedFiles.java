package wigeon.engine.source.survey;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import wigeon.engine.job.Job;
import wigeon.engine.source.Format;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.archive.Packing;
import wigeon.engine.source.archive.Unpacker;
import wigeon.engine.source.copy.Copies;
import wigeon.engine.source.folder.FileFinder;
import wigeon.engine.source.folder.FoundFile;

/** Decides which of a source's files to unpack, and puts their contents in their place. */
final class PackedFiles {
    /** Notes have these endings as often as data does. */
    private static final Set<String> VAGUE_ENDINGS = Set.of("txt", "dat");

    private final List<Format> formats;
    private final Unpacker unpacker;
    private final Job job;

    PackedFiles(List<Format> formats, Copies.Claim copies, List<FoundFile> found, Job job) {
        this.formats = formats;
        this.job = job;
        unpacker =
                new Unpacker(copies, found.stream().mapToLong(FoundFile::bytes).sum());
    }

    /** Where just one ZIP archive was opened, its contents as if they were the opened folder. */
    Optional<FileSelection> insideArchive(FileSelection opened) {
        if (opened.files().size() != 1
                || !opened.roots().equals(List.of(opened.files().get(0).path()))) {
            return Optional.empty();
        }
        FoundFile archive = opened.files().get(0);
        return packing(archive).filter(Packing.ZIP::equals).map(zip -> {
            Path root = unpack(archive, zip, 0, 1);
            FileSelection inside = new FileSelection(
                    List.of(root),
                    FileFinder.find(List.of(root), job).stream()
                            .map(file -> file.within(archive))
                            .toList(),
                    Set.of(),
                    List.of());
            return inside.files().size() == 1 ? inside.only(inside.files().get(0)) : inside;
        });
    }

    FileSelection unpacked(FileSelection packed) {
        // An archive beside loose data is usually where that data came from, or a backup of it.
        boolean looseData = packed.files().stream()
                .anyMatch(file -> isNamedAsData(file) && !VAGUE_ENDINGS.contains(file.extension()));
        List<FoundFile> files = new ArrayList<>();
        Set<Path> chosen = new HashSet<>(packed.chosen());
        for (int index = 0; index < packed.files().size(); index++) {
            FoundFile file = packed.files().get(index);
            boolean wanted = packed.wasChosen(file)
                    || (file.isNamedAsCompressed() && isNamedAsData(file))
                    || (file.extension().equals("zip") && !looseData);
            Optional<Packing> packing = wanted ? packing(file) : Optional.empty();
            if (packing.isEmpty()) {
                files.add(file);
                continue;
            }
            List<FoundFile> contents = contents(
                    file,
                    packing.get(),
                    unpack(file, packing.get(), index, packed.files().size()));
            files.addAll(contents.isEmpty() ? List.of(file) : contents);
            FileFinder.refuseCount(files.size());
            if (packed.wasChosen(file) && contents.size() == 1) {
                chosen.add(contents.get(0).path());
            }
        }
        return new FileSelection(packed.roots(), files, chosen, packed.notices());
    }

    boolean isNamedAsData(FoundFile file) {
        return file.extension().matches("[0-9]*")
                || formats.stream().anyMatch(format -> format.extensions().contains(file.extension()));
    }

    private List<FoundFile> contents(FoundFile file, Packing packing, Path root) {
        String folders = file.folders().stream().map(name -> name + "/").collect(Collectors.joining());
        if (packing != Packing.ZIP) {
            Path copy = root.resolve(folders + file.plainName());
            return List.of(file.copiedTo(copy, FoundFile.at(copy).bytes()));
        }
        return FileFinder.find(List.of(root), job).stream()
                .map(inside -> inside.called(inside.label().substring(folders.length()))
                        .within(file))
                .map(inside -> inside.called(file.label() + "/" + inside.label()))
                .toList();
    }

    /** Workbooks are ZIP archives too, but have a format of their own. */
    private Optional<Packing> packing(FoundFile file) {
        byte[] head = file.head();
        return Packing.of(head)
                .filter(packing -> packing != Packing.ZIP
                        || formats.stream().noneMatch(format -> format.isArchive() && format.recognises(file, head)));
    }

    private Path unpack(FoundFile file, Packing packing, int index, int count) {
        job.stopIfCancelled();
        try {
            return unpacker.unpack(
                    file,
                    packing,
                    job.stage("Unpacking " + file.label(), (double) index / count, (index + 1.0) / count));
        } catch (IOException failure) {
            throw Unreadable.damaged(file.label(), failure);
        }
    }
}
