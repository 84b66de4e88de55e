package wigeon.ui.window;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import wigeon.engine.Engine;
import wigeon.engine.project.Drafts;
import wigeon.ui.preferences.Preferences;

/**
 * What all windows share.
 *
 * @param engine waits for DuckDB to have started, so the first call must come from a background thread
 * @param inOrder runs small file writes in the background, one after another
 * @param examples the folder of example projects, which are never saved over
 */
public record Workspace(
        Supplier<Engine> engine, Preferences preferences, Drafts drafts, Executor inOrder, Path examples, Path log) {}
