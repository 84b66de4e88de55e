package wigeon.engine.source.copy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import wigeon.engine.disk.Digest;
import wigeon.engine.disk.FileTrees;

/**
 * The copies in the scratch folder, each in a folder of its own. One goes once the last {@link Hold} on it is let go,
 * and all go when nothing is held. Any thread may call it.
 */
public final class Copies {
    private final Path root;
    private final Set<Hold> holds = new HashSet<>();
    private final Set<Path> known = new HashSet<>();
    private final Set<Path> unwanted = new HashSet<>();
    private int claims;

    public Copies(Path scratch) {
        root = scratch.resolve("copies");
    }

    /** The folder for the copy that these facts describe. It need not exist. */
    public synchronized Path folder(List<?> facts) {
        Path folder = root.resolve(Digest.of(facts));
        known.add(folder);
        return folder;
    }

    public synchronized Claim claim() {
        claims++;
        return new Claim();
    }

    public synchronized Hold hold() {
        Hold hold = new Hold();
        holds.add(hold);
        return hold;
    }

    /** A piece of work that makes or reads copies. None is deleted until it ends. */
    public final class Claim implements AutoCloseable {
        private final Set<Path> used = new HashSet<>();
        private final Set<Path> unfinished = new HashSet<>();

        private Claim() {}

        /** As {@link Copies#folder}. A new one goes again unless the work comes to {@link #finish}. */
        public Path folder(List<?> facts) {
            Path folder = Copies.this.folder(facts);
            use(folder);
            return folder;
        }

        /** Whether the folder is there already. */
        public boolean use(Path folder) {
            boolean exists = Files.exists(folder);
            synchronized (Copies.this) {
                used.add(folder);
                if (!exists) {
                    unfinished.add(folder);
                }
            }
            return exists;
        }

        /** Returns the folders that the outcome of the work depends on. */
        public Set<Path> finish() {
            synchronized (Copies.this) {
                unfinished.clear();
                unwanted.removeAll(used);
            }
            return used.stream().filter(Files::exists).collect(Collectors.toUnmodifiableSet());
        }

        @Override
        public void close() {
            synchronized (Copies.this) {
                claims--;
                unwanted.addAll(unfinished);
            }
            sweep();
        }
    }

    /** What one document has open. Its methods never wait for the disk: the deleting is given to an executor. */
    public final class Hold {
        private Set<Path> folders = Set.of();

        private Hold() {}

        /** Holds these folders, and lets go of those before. */
        public void keepOnly(Set<Path> wanted, Executor deleting) {
            synchronized (Copies.this) {
                unwanted.addAll(folders);
                folders = wanted;
                unwanted.removeAll(folders);
                if (unwanted.isEmpty()) {
                    return;
                }
            }
            deleting.execute(Copies.this::sweep);
        }

        public void release(Executor deleting) {
            synchronized (Copies.this) {
                holds.remove(this);
                unwanted.addAll(holds.isEmpty() ? known : folders);
            }
            deleting.execute(Copies.this::sweep);
        }
    }

    private void sweep() {
        for (Optional<Path> next = takeUnwanted(); next.isPresent(); next = takeUnwanted()) {
            FileTrees.deleteQuietly(next.get());
        }
    }

    /** A folder is renamed first, so that nobody finds half of it. Windows refuses that while a query reads it. */
    private synchronized Optional<Path> takeUnwanted() {
        holds.forEach(hold -> unwanted.removeAll(hold.folders));
        for (Iterator<Path> folders = unwanted.iterator(); claims == 0 && folders.hasNext(); ) {
            Path folder = folders.next();
            if (Files.notExists(folder)) {
                folders.remove();
                continue;
            }
            Path aside = root.resolve("deleting-" + UUID.randomUUID());
            if (folder.toFile().renameTo(aside.toFile())) {
                folders.remove();
                return Optional.of(aside);
            }
        }
        return Optional.empty();
    }
}
