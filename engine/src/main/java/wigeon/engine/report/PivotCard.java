package wigeon.engine.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Objects;
import wigeon.engine.pivot.PivotSpec;
import wigeon.engine.step.input.Rename;

/** A pivot table, which stays as it is when the one in the Pivot tab changes. */
public record PivotCard(
        String table,
        PivotSpec pivot,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        String title,

        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean half)
        implements DataCard {
    public PivotCard {
        Objects.requireNonNull(table, "table");
        Objects.requireNonNull(pivot, "pivot");
    }

    @Override
    public String name() {
        return "Pivot of " + table;
    }

    @Override
    public ReportCard with(String newTitle, boolean newHalf) {
        return new PivotCard(table, pivot, newTitle, newHalf);
    }

    @Override
    public DataCard onTable(String name) {
        return new PivotCard(name, pivot, title, half);
    }

    @Override
    public DataCard renamed(Rename rename) {
        return new PivotCard(table, pivot.renamed(rename), title, half);
    }
}
