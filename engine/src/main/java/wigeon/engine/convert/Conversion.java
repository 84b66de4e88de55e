package wigeon.engine.convert;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import wigeon.engine.project.Project;

/**
 * A request to write a project's result.
 *
 * @param table the table or sheet to write, in formats that name them
 * @param append whether to add to the folder at the destination, whose own format and folders are then used
 * @param expectedBytes the forecast size, where one has been made
 */
public record Conversion(
        Project project,
        Layout layout,
        Path destination,
        String table,
        boolean append,
        Set<Consent> consents,
        OptionalLong expectedBytes) {
    public Conversion {
        destination = destination.toAbsolutePath();
        consents = Set.copyOf(consents);
    }

    public static Conversion of(Project project, Layout layout, Path destination) {
        return new Conversion(project, layout, destination, stem(destination), false, Set.of(), OptionalLong.empty());
    }

    /** A file's name without its ending. */
    public static String stem(Path path) {
        return Objects.toString(path.getFileName(), "data")
                .replaceFirst("(?i)(?<=.)\\.[a-z]\\w{0,6}(\\.(gz|zst|bz2|xz|zip))?$", "");
    }

    public Conversion named(String newTable) {
        return new Conversion(project, layout, destination, newTable, append, consents, expectedBytes);
    }

    public Conversion appending() {
        return new Conversion(project, layout, destination, table, true, consents, expectedBytes);
    }

    public Conversion allowing(Consent consent) {
        Set<Consent> more = EnumSet.of(consent);
        more.addAll(consents);
        return new Conversion(project, layout, destination, table, append, more, expectedBytes);
    }

    public Conversion expecting(long bytes) {
        return new Conversion(project, layout, destination, table, append, consents, OptionalLong.of(bytes));
    }

    public boolean allows(Consent consent) {
        return consents.contains(consent);
    }

    void require(Consent consent, String question, String explanation) {
        if (!allows(consent)) {
            throw new NeedsConsent(consent, question, explanation);
        }
    }
}
