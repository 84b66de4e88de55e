package wigeon.engine.pivot;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Statistic;

/**
 * A figure in each cell of a pivot table.
 *
 * @param column empty where the statistic needs none
 * @param percentOf null for the figure itself
 */
public record PivotValue(
        Statistic statistic,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        String column,

        @Nullable Whole percentOf) {
    private static final Set<Statistic> STATISTICS = EnumSet.of(
            Statistic.ROWS,
            Statistic.SUM,
            Statistic.AVERAGE,
            Statistic.MEDIAN,
            Statistic.MINIMUM,
            Statistic.MAXIMUM,
            Statistic.FILLED,
            Statistic.DISTINCT,
            Statistic.STANDARD_DEVIATION);

    public static final PivotValue ROWS = of(Statistic.ROWS, "");

    /** The total that is 100%. */
    public enum Whole {
        ROW("the row"),
        COLUMN("the column"),
        ALL("the whole");

        private final String label;

        Whole(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public PivotValue {
        if (!STATISTICS.contains(statistic)) {
            throw new IllegalArgumentException(statistic + " is only for summaries");
        }
        if (percentOf != null && !hasParts(statistic)) {
            throw new IllegalArgumentException("only a sum or a count can be shown as a percent");
        }
    }

    public static PivotValue of(Statistic statistic, String column) {
        return new PivotValue(statistic, column, null);
    }

    /** Those of a column of that type. The first and the last of a total's rows would say nothing. */
    public static List<Statistic> statisticsFor(ColumnType type) {
        return STATISTICS.stream()
                .filter(statistic -> statistic.needsColumn() && statistic.fits(type))
                .toList();
    }

    /** Whether a group's figure is a part of the total's, as an average or a maximum is not. */
    public static boolean hasParts(Statistic statistic) {
        return addsUp(statistic) || statistic == Statistic.DISTINCT;
    }

    static boolean addsUp(Statistic statistic) {
        return statistic == Statistic.ROWS || statistic == Statistic.SUM || statistic == Statistic.FILLED;
    }

    public PivotValue with(Statistic other) {
        return new PivotValue(other, column, hasParts(other) ? percentOf : null);
    }

    public PivotValue asPercentOf(@Nullable Whole whole) {
        return new PivotValue(statistic, column, whole);
    }

    public String label() {
        return statistic.of(column) + (percentOf == null ? "" : " (% of " + percentOf.label() + ")");
    }

    PivotValue renamed(Rename rename) {
        return new PivotValue(statistic, rename.apply(column), percentOf);
    }
}
