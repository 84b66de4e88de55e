package wigeon.engine.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;

/** The user's own words. The title of a report's first card is that of the whole report. */
public record TextCard(
        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        String title,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        String text,

        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean half)
        implements ReportCard {
    @Override
    public String name() {
        return "Text";
    }

    @Override
    public ReportCard with(String newTitle, boolean newHalf) {
        return new TextCard(newTitle, text, newHalf);
    }
}
