package wigeon.app.cli;

import picocli.CommandLine;
import wigeon.engine.Engine;

@CommandLine.Command(name = "convert", description = "Writes data, or a project's result, in another format or layout.")
final class ConvertCommand extends EngineCommand {
    @Override
    void run(Engine engine, Terminal terminal) {}
}
