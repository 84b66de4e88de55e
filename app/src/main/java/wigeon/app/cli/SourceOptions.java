package wigeon.app.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import wigeon.engine.project.DataSwap;
import wigeon.engine.project.Project;

/** {@code --source}, for the commands that run a project on other data. */
final class SourceOptions {
    @CommandLine.Option(
            names = "--source",
            paramLabel = "[OLD=]PATH",
            description =
                    "Other data, matched by column name, in place of the file or folder called OLD, or else of the first table's data. May be repeated.")
    private List<String> sources = new ArrayList<>();

    List<String> given() {
        return sources;
    }

    /** One {@code --source}: the files to swap, and the path or address of what takes their place. */
    record Swap(List<Path> old, String location) {
        static Swap parse(String text, Project project) {
            int sign = text.indexOf('=');
            if (sign <= 0 || exists(text) || !text.substring(0, sign).matches("[^/\\\\:]+")) {
                return of(text, project);
            }
            // The old name may itself hold the sign, as year=2020 does.
            int end = DataSwap.files(project).stream()
                    .flatMap(data -> data.paths().stream())
                    .map(path -> String.valueOf(path.getFileName()))
                    .filter(name -> text.startsWith(name + "="))
                    .mapToInt(String::length)
                    .max()
                    .orElse(sign);
            return new Swap(List.of(DataSwap.find(project, text.substring(0, end))), text.substring(end + 1));
        }

        static Swap of(String location, Project project) {
            return new Swap(
                    project.showing(project.tables().get(0).name()).source().paths(), location);
        }

        private static boolean exists(String text) {
            try {
                return Files.exists(Path.of(text));
            } catch (InvalidPathException notAPath) {
                return false;
            }
        }
    }
}
