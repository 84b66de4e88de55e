package wigeon.engine.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Objects;
import wigeon.engine.step.input.Rename;

/** A table's rows. */
public record TableCard(
        String table,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        String title,

        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean half)
        implements DataCard {
    public TableCard {
        Objects.requireNonNull(table, "table");
    }

    @Override
    public String name() {
        return "Table: " + table;
    }

    @Override
    public ReportCard with(String newTitle, boolean newHalf) {
        return new TableCard(table, newTitle, newHalf);
    }

    @Override
    public DataCard onTable(String name) {
        return new TableCard(name, title, half);
    }

    @Override
    public DataCard renamed(Rename rename) {
        return this;
    }
}
