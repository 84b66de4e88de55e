package wigeon.app.cli;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import wigeon.engine.Engine;
import wigeon.engine.compare.Commentary;
import wigeon.engine.compare.Contender;
import wigeon.engine.compare.Race;
import wigeon.engine.compare.RaceFile;
import wigeon.engine.compare.Standing;
import wigeon.engine.disk.AddressText;
import wigeon.engine.project.Project;
import wigeon.engine.words.Words;

@CommandLine.Command(name = "compare", description = "Times a project's steps on several layouts of the same data.")
final class CompareCommand extends EngineCommand {
    @CommandLine.Parameters(index = "0", paramLabel = "PROJECT", description = "A .wigeon file.")
    private String location = "";

    @CommandLine.Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "PATH",
            description = "The data, in each layout.")
    private List<String> layouts = new ArrayList<>();

    @CommandLine.Option(names = "--json", description = "Print JSON.")
    private boolean json;

    /** {@code bytes} is the size on disk. */
    @JsonPropertyOrder({"source", "seconds", "files_read", "files", "bytes", "same_answer"})
    record StandingJson(
            String source,
            double seconds,
            @JsonProperty("files_read") long filesRead,
            int files,
            long bytes,
            @JsonProperty("same_answer") boolean sameAnswer) {
        static StandingJson of(Standing standing) {
            return new StandingJson(
                    standing.label(),
                    RaceFile.seconds(standing.median()),
                    standing.filesRead(),
                    standing.data().files().size(),
                    standing.data().bytes(),
                    standing.sameAnswer().orElseThrow());
        }
    }

    @Override
    boolean runsOnServers() {
        return false;
    }

    @Override
    void run(Engine engine, Terminal terminal) {
        Project project = project(location, engine, terminal);
        List<Contender> contenders = layouts.stream()
                .map(layout -> new Contender(
                        AddressText.shown(layout),
                        swapped(project, List.of(SourceOptions.Swap.of(layout, project)), engine, terminal)))
                .toList();
        List<Standing> standings =
                terminal.withProgress(job -> Race.on(engine).run(contenders, true, (sofar, running) -> {}, job));
        standings.forEach(standing -> terminal.notices(standing.data()));
        if (json) {
            terminal.json(standings.stream().map(StandingJson::of).toList());
            return;
        }
        for (Standing standing : standings) {
            terminal.print(standing.label() + ": " + Words.time(standing.median()) + " ("
                    + Words.time(standing.fastest()) + " to " + Words.time(standing.slowest()) + "), "
                    + Words.size(standing.data().bytes()) + " on disk, read " + standing.reading());
        }
        terminal.print(Commentary.of(standings));
        Commentary.onAnswers(standings).filter(words -> standings.size() > 1).ifPresent(terminal::print);
    }
}
