package wigeon.engine.report;

import wigeon.engine.step.input.Rename;

/** A card that shows a table's result. */
public sealed interface DataCard extends ReportCard permits TableCard, PivotCard, ChartCard {
    String table();

    DataCard onTable(String name);

    DataCard renamed(Rename rename);

    default boolean isOn(String name) {
        return table().equalsIgnoreCase(name);
    }
}
