package wigeon.engine.source;

import java.nio.file.Path;
import java.util.List;

/** One kind of data file. */
public interface Format {
    String name();

    /** The usual endings of such files' names, without the dot, for file dialogs. */
    List<String> extensions();

    String select(Path file);
}
