package wigeon.engine.source.column;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.Notice;
import wigeon.engine.source.folder.FolderColumn;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.source.values.Doubt;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.source.values.Typing;

/**
 * One column of a source: where it comes from, and what it becomes.
 *
 * @param found its name in the files, and the type that holds what they store
 * @param column its name and type after the user's edit
 * @param foundType the type it has unless the user chooses another
 * @param unreadMarkers usual markers for a missing value that occur in it but stay text
 */
public record SourceColumn(
        Column found,
        Origin origin,
        Column column,
        ColumnEdit edit,
        ColumnType foundType,
        Typing typing,
        @Nullable Doubt doubt,
        List<String> unreadMarkers) {
    /** Where the values are kept. */
    public sealed interface Origin {
        record InFiles() implements Origin {}

        record InFolderNames(FolderColumn folder) implements Origin {}

        record FileName() implements Origin {}

        record SheetName() implements Origin {}
    }

    public String original() {
        return found.name();
    }

    public boolean hidden() {
        return edit.hidden();
    }

    /** The doubt about its type in words, with the answers. */
    public Optional<Notice> notice() {
        return Optional.ofNullable(doubt).map(open -> DoubtNotices.of(this, open));
    }

    /** What its typing is applied to, given the SQL for its value as stored. */
    String input(String stored) {
        boolean asStored =
                found.sqlType().equals("VARCHAR") || typing.spelling().equals(new Spelling.Stored(found.sqlType()));
        return asStored ? stored : Spelling.cast(stored, "VARCHAR");
    }
}
