package wigeon.app.cli;

import picocli.CommandLine;
import wigeon.engine.Engine;

@CommandLine.Command(name = "compare", description = "Times a project's steps on several layouts of the same data.")
final class CompareCommand extends EngineCommand {
    @Override
    void run(Engine engine, Terminal terminal) {}
}
