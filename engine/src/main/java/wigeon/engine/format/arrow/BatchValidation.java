package wigeon.engine.format.arrow;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.BaseVariableWidthViewVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.BaseListVector;
import org.apache.arrow.vector.complex.BaseRepeatedValueViewVector;
import org.apache.arrow.vector.complex.LargeListVector;
import org.apache.arrow.vector.complex.RunEndEncodedVector;
import org.apache.arrow.vector.complex.StructVector;
import org.apache.arrow.vector.dictionary.Dictionary;
import org.apache.arrow.vector.util.ValueVectorUtility;

/**
 * Throws unless everything in a batch points inside it. The library's own validation refuses some sound lists and maps,
 * and leaves out what views and the numbers of a dictionary refer to.
 */
final class BatchValidation {
    private BatchValidation() {}

    static boolean validated(VectorSchemaRoot batch, Map<Long, Dictionary> dictionaries) {
        batch.getFieldVectors().forEach(vector -> validate(vector, dictionaries));
        return true;
    }

    static void validateDictionary(Map<Long, Dictionary> dictionaries, long id) {
        validate(Objects.requireNonNull(dictionaries.get(id)).getVector(), dictionaries);
    }

    private static void validate(FieldVector vector, Map<Long, Dictionary> dictionaries) {
        List<FieldVector> children = vector.getChildrenFromFields();
        IntStream rows = IntStream.range(0, vector.getValueCount());
        if (vector instanceof BaseRepeatedValueViewVector views) {
            rows.forEach(row -> Objects.checkFromIndexSize(
                    views.getOffsetBuffer().getInt(4L * row),
                    vector.getFieldBuffers().get(2).getInt(4L * row),
                    children.get(0).getValueCount()));
        } else if (vector instanceof BaseListVector lists) {
            rows.forEach(row -> Objects.checkFromToIndex(
                    lists.getElementStartIndex(row),
                    lists.getElementEndIndex(row),
                    children.get(0).getValueCount()));
        } else if (vector instanceof LargeListVector lists) {
            rows.forEach(row -> Objects.checkFromToIndex(
                    lists.getElementStartIndex(row),
                    lists.getElementEndIndex(row),
                    children.get(0).getValueCount()));
        } else if (vector instanceof RunEndEncodedVector runs) {
            validateRuns(
                    (BaseIntVector) runs.getRunEndsVector(),
                    runs.getValuesVector().getValueCount(),
                    runs.getValueCount());
        } else if (!(vector instanceof StructVector)) {
            ValueVectorUtility.validateFull(vector);
            validateReferences(vector, dictionaries);
        }
        children.forEach(child -> validate(child, dictionaries));
    }

    private static void validateRuns(BaseIntVector ends, int values, int rows) {
        long end = 0;
        for (int run = 0; run < ends.getValueCount(); run++) {
            Objects.checkIndex(run, values);
            Objects.checkIndex(end, ends.getValueAsLong(run));
            end = ends.getValueAsLong(run);
        }
        Objects.checkFromToIndex(0, rows, end);
    }

    private static void validateReferences(FieldVector vector, Map<Long, Dictionary> dictionaries) {
        IntStream present = IntStream.range(0, vector.getValueCount()).filter(row -> !vector.isNull(row));
        if (vector.getField().getDictionary() != null) {
            int words = Objects.requireNonNull(
                            dictionaries.get(vector.getField().getDictionary().getId()))
                    .getVector()
                    .getValueCount();
            present.forEach(row -> Objects.checkIndex(((BaseIntVector) vector).getValueAsLong(row), words));
        } else if (vector instanceof BaseVariableWidthViewVector views) {
            present.forEach(views::get);
        }
    }
}
