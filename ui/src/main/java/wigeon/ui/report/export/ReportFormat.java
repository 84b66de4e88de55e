package wigeon.ui.report.export;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that a report is written as. */
public enum ReportFormat {
    WORKBOOK("Excel workbook", ".xlsx"),
    PDF("PDF", ".pdf"),
    WEB_PAGE("Web page", ".html");

    private final String label;
    private final String ending;

    ReportFormat(String label, String ending) {
        this.label = label;
        this.ending = ending;
    }

    public static Optional<ReportFormat> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> name.endsWith(format.ending))
                .findFirst();
    }

    public String label() {
        return label;
    }

    public String ending() {
        return ending;
    }
}
