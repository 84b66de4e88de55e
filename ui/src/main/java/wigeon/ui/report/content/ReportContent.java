package wigeon.ui.report.content;

import java.util.ArrayList;
import java.util.List;
import wigeon.engine.source.dataset.Dataset;

/**
 * A whole report, worked out.
 *
 * @param sources a line that names the data; empty if the report is only text
 * @param warnings what casts doubt on that data
 * @param notes how it was read
 */
public record ReportContent(
        String title,
        String sources,
        List<String> warnings,
        List<Section> sections,
        List<String> notes,
        List<Dataset> datasets) {
    public static final String NOTES_HEADING = "About the data";

    /** The sections from the top down, with two of half width side by side. One that is blank is left out. */
    public List<List<Section>> bands() {
        List<List<Section>> bands = new ArrayList<>();
        for (Section section : sections) {
            if (section.title().isEmpty()
                    && section.body() instanceof Section.Prose prose
                    && prose.text().isBlank()) {
                continue;
            }
            List<Section> last = bands.isEmpty() ? List.of() : bands.get(bands.size() - 1);
            if (section.half() && last.size() == 1 && last.get(0).half()) {
                bands.set(bands.size() - 1, List.of(last.get(0), section));
            } else {
                bands.add(List.of(section));
            }
        }
        return bands;
    }
}
