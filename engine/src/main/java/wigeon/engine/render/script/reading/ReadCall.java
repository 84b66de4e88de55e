package wigeon.engine.render.script.reading;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.scan.SeparatedText;

/**
 * One call of a reader, and what must then be done to get the dataset's columns.
 *
 * @param fields the files' own columns, in the types in which the reader is to give them
 * @param timePatterns for each field of dates and times in a text file, how it is written
 * @param folders the columns that it is to take from the names of folders
 * @param pathColumn the name of a further column for each row's file, if one is needed
 * @param overlong the columns of whole numbers that stay text, as they have too many digits
 */
public record ReadCall(
        FileList files,
        Form form,
        List<Column> fields,
        Map<String, String> timePatterns,
        List<Column> folders,
        @Nullable String pathColumn,
        List<Output> outputs,
        List<String> overlong,
        boolean infinities,
        boolean longNumbers) {

    /** What kind of files they are. */
    public sealed interface Form {}

    /** {@code keyed} says that folders are named as {@code year=2020} is. */
    public record Parquet(boolean keyed) implements Form {}

    public record Feather() implements Form {}

    /**
     * @param plainHeader whether the first line is just the names
     * @param missing what is missing in every column
     * @param keepsEmptyText whether two quotes are a text with nothing in it
     * @param blankRows whether the reader gives blank rows, which must then be left out
     */
    public record Text(
            SeparatedText layout, boolean plainHeader, List<String> missing, boolean keepsEmptyText, boolean blankRows)
            implements Form {}

    /** What the reader gives. */
    public Schema schema() {
        return new Schema(Stream.of(
                        fields.stream(),
                        folders.stream(),
                        Stream.ofNullable(pathColumn).map(name -> new Column(name, DataType.TEXT)))
                .flatMap(columns -> columns)
                .toList());
    }

    /** The test for a row that is not blank, if the reader gives any that are. */
    public Optional<Expression> filled() {
        return form instanceof Text text && text.blankRows
                ? Optional.of(Operation.NOT.of(Operation.EQUAL.of(
                        Operation.TRIM.of(Operation.CONCATENATE.of(
                                fields.stream().map(Reference::new).toList())),
                        Literal.of(""))))
                : Optional.empty();
    }

    /** How many rows there are, if a footer follows them. */
    public OptionalLong rows() {
        return form instanceof Text text ? text.layout.rows() : OptionalLong.empty();
    }
}
