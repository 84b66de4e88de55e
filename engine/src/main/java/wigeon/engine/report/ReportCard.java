package wigeon.engine.report;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** One part of the report. All but text follow the final result of one of the project's tables. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "card")
@JsonSubTypes({
    @JsonSubTypes.Type(value = TextCard.class, name = "text"),
    @JsonSubTypes.Type(value = TableCard.class, name = "table"),
    @JsonSubTypes.Type(value = PivotCard.class, name = "pivot"),
    @JsonSubTypes.Type(value = ChartCard.class, name = "chart")
})
public sealed interface ReportCard permits TextCard, DataCard {
    /** Empty for no heading over text, and for an automatic one over the rest. */
    String title();

    /** Whether it takes half of the page's width, so that it can stand beside another such card. */
    boolean half();

    /** "Text" or "Pivot of Sales". */
    String name();

    ReportCard with(String newTitle, boolean newHalf);
}
