package wigeon.engine.source.survey;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Format;
import wigeon.engine.source.Notice;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.manifest.FolderManifest;

/**
 * What reading a source found, before any of the user's column edits.
 *
 * @param files those that hold the table, in the order of the parts of {@code contents}
 * @param stamp differs if any file is added, removed or written
 * @param manifest what Wigeon noted when it wrote the folder, if that still describes it
 * @param skipped about the files that were left out
 * @param copies the folders of the working copies through which the files are read
 */
public record Survey(
        Format format,
        List<FoundFile> files,
        List<String> tables,
        Contents contents,
        String stamp,
        @Nullable FolderManifest manifest,
        List<Notice> skipped,
        Set<Path> copies) {}
