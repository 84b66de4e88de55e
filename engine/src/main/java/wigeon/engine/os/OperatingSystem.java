package wigeon.engine.os;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Each system's habits. Code asks for a habit and not for the system, so that tests can try them all on any one. */
public enum OperatingSystem {
    WINDOWS,
    MAC,
    LINUX;

    private static final OperatingSystem CURRENT = named(System.getProperty("os.name"));

    public static OperatingSystem current() {
        return CURRENT;
    }

    static OperatingSystem named(String name) {
        if (name.startsWith("Windows")) {
            return WINDOWS;
        }
        return name.startsWith("Mac") ? MAC : LINUX;
    }

    /** Why Wigeon cannot run on this {@code os.arch}, if the DuckDB driver has no native code for it. */
    public Optional<String> refusalOf(String processor) {
        boolean intel = Set.of("amd64", "x86_64").contains(processor);
        boolean arm = Set.of("aarch64", "arm64").contains(processor);
        return switch (this) {
            case WINDOWS ->
                intel
                        ? Optional.empty()
                        : Optional.of("On Windows, Wigeon needs its x64 package or an x64 Java,"
                                + " which Windows 11 on ARM can run too.");
            case MAC ->
                arm
                        ? Optional.empty()
                        : Optional.of("On a Mac, Wigeon needs Apple silicon and a Java made for it, not for Intel.");
            case LINUX ->
                intel || arm
                        ? Optional.empty()
                        : Optional.of(
                                "Wigeon needs an x86_64 or aarch64 processor, and this one is " + processor + ".");
        };
    }

    public Path settingsFolder(Path home, Map<String, String> environment) {
        return switch (this) {
            case WINDOWS -> folderIn(environment, "APPDATA", home).resolve("Wigeon");
            case MAC -> home.resolve("Library/Application Support/Wigeon");
            case LINUX ->
                folderIn(environment, "XDG_CONFIG_HOME", home.resolve(".config"))
                        .resolve("wigeon");
        };
    }

    public Path cacheFolder(Path home, Map<String, String> environment) {
        return switch (this) {
            case WINDOWS -> folderIn(environment, "LOCALAPPDATA", home).resolve("Wigeon-cache");
            case MAC -> home.resolve("Library/Caches/Wigeon");
            case LINUX ->
                folderIn(environment, "XDG_CACHE_HOME", home.resolve(".cache")).resolve("wigeon");
        };
    }

    private static Path folderIn(Map<String, String> environment, String variable, Path otherwise) {
        return Optional.ofNullable(environment.get(variable))
                .map(otherwise.getFileSystem()::getPath)
                .filter(Path::isAbsolute)
                .orElse(otherwise);
    }

    /** The folder that an upgrade replaces, given the program in it that jpackage made. */
    public Path installationOf(Path launcher) {
        String up = switch (this) {
            case WINDOWS -> "..";
            case MAC -> "../../..";
            case LINUX -> "../..";
        };
        return launcher.toAbsolutePath().resolve(up).normalize();
    }

    /** How long to keep trying a rename. Windows refuses one while a virus scanner reads the file, as may a share. */
    public Duration renamePatience() {
        return Duration.ofSeconds(this == WINDOWS ? 10 : 1);
    }

    /** Whether Java takes files for "other": those behind a reparse point, as in OneDrive. Pipes lie in no folder there. */
    public boolean hasReparsePoints() {
        return this == WINDOWS;
    }

    /** Whether Java reports accents in names composed, however the disk spells them. */
    public boolean composesFileNames() {
        return this == MAC;
    }

    /** Whether arguments and the console use code pages that cannot hold every letter. */
    public boolean usesCodePages() {
        return this == WINDOWS;
    }

    /** Whether files to open arrive as events, those among the arguments too. */
    public boolean opensFilesByEvent() {
        return this == MAC;
    }

    /** Whether menus are at the top of the screen, where they hear even the keys that a control has used. */
    public boolean hasSystemMenuBar() {
        return this == MAC;
    }

    /** Whether the thread of the window in front gets a processor before the program's other threads, unasked. */
    public boolean favoursTheWindow() {
        return this != LINUX;
    }

    public String fileManager() {
        return switch (this) {
            case WINDOWS -> "explorer";
            case MAC -> "open";
            case LINUX -> "xdg-open";
        };
    }

    /** The file dialog's pattern for every file. To GTK, {@code *.*} means only those with a dot. */
    public String allFilesPattern() {
        return this == LINUX ? "*" : "*.*";
    }

    /** The keys that delete what is selected, the usual one first. A Mac's "delete" key is Backspace. */
    public List<String> deleteKeys() {
        return this == MAC ? List.of("Backspace", "Delete") : List.of("Delete");
    }

    /** A Mac keeps Ctrl+Space for switching keyboards. */
    public String selectColumnKeys() {
        return this == MAC ? "Alt+Space" : "Ctrl+Space";
    }

    /** The type of key store through which Java reads the certificates that the system trusts. */
    public Optional<String> certificateStore() {
        return switch (this) {
            case WINDOWS -> Optional.of("Windows-ROOT");
            case MAC -> Optional.of("KeychainStore");
            case LINUX -> Optional.empty();
        };
    }

    /** Where such certificates are kept in a file instead: by Debian, Red Hat and SUSE. */
    public List<String> certificateBundles() {
        return this == LINUX
                ? List.of(
                        "/etc/ssl/certs/ca-certificates.crt",
                        "/etc/pki/tls/certs/ca-bundle.crt",
                        "/etc/ssl/ca-bundle.pem")
                : List.of();
    }
}
