package wigeon.engine.render.script.reading;

import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.folder.FolderColumn;
import wigeon.engine.source.folder.FoundFile;

/** The text of a column that comes from the names of files or their folders, as an expression. */
final class PathText {
    private static final int MOST_SPELLED_OUT = 24;

    private PathText() {}

    /** {@code path} holds each row's file. Empty if too many names would have to be spelled out. */
    static Optional<Expression> of(SourceColumn column, List<FoundFile> files, Column path) {
        FoundFile first = files.get(0);
        Function<Integer, Expression> name = depth -> Operation.SPLIT_PART.of(
                File.separatorChar == '/'
                        ? new Reference(path)
                        : Operation.REPLACE.of(new Reference(path), Literal.of("\\"), Literal.of("/")),
                Literal.of("/"),
                Literal.of(-depth - 1L));
        if (!(column.origin() instanceof SourceColumn.Origin.InFolderNames in)) {
            return Optional.of(
                    files.size() == 1 ? Literal.of(String.valueOf(first.path().getFileName())) : name.apply(0));
        }
        FolderColumn folder = in.folder();
        FolderColumn.Place place = folder.placeIn(first).orElse(null);
        if (place == null || files.size() == 1) {
            return Optional.of(new Literal(folder.valueIn(first).orElse(null), DataType.TEXT));
        }
        Expression written = name.apply(place.depth());
        // Those that are escaped, or stand for a missing value, are spelled out.
        Map<String, Optional<String>> odd = new LinkedHashMap<>();
        for (FoundFile file : files) {
            String own = file.folders().get(file.folders().size() - place.depth());
            if (!folder.valueIn(file)
                    .equals(Optional.of(own.substring(place.prefix().length())))) {
                odd.put(own, folder.valueIn(file));
            }
        }
        List<Expression> tests = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        odd.forEach((own, value) -> {
            tests.add(Operation.EQUAL.of(written, Literal.of(own)));
            values.add(new Literal(value.orElse(null), DataType.TEXT));
        });
        values.add(place.prefix().isEmpty() ? written : Cleanups.replaceMatches(written, "^[^=]*=", ""));
        return Optional.of(tests.isEmpty() ? values.get(0) : Case.of(tests, values))
                .filter(value -> odd.size() <= MOST_SPELLED_OUT);
    }
}
