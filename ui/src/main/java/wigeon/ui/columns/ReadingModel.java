package wigeon.ui.columns;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import wigeon.engine.format.csv.CsvFormat;
import wigeon.engine.format.csv.RawLines;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.options.ReadOptions;
import wigeon.engine.source.options.TableName;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** The options by which files are read, and the first lines of the first file as those options divide them. */
final class ReadingModel {
    /** Whether the options are on view; the lines are read only then. */
    final BooleanProperty showing = new SimpleBooleanProperty();

    private final Document document;
    private final Lane lane;
    private final ReadOnlyObjectWrapper<Optional<RawLines>> lines = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Problem>> problem = new ReadOnlyObjectWrapper<>(Optional.empty());

    ReadingModel(Document document) {
        this.document = document;
        lane = document.lane(Urgency.URGENT);
        showing.addListener((property, before, after) -> read());
        document.tab().addListener((property, before, after) -> read());
        document.project().map(project -> project.source().reading()).addListener((property, before, after) -> read());
        document.source().dataset().addListener((property, before, after) -> read());
    }

    ReadOnlyObjectProperty<Optional<RawLines>> lines() {
        return lines.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Optional<Problem>> problem() {
        return problem.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Project> project() {
        return document.project();
    }

    ReadOptions options() {
        return document.project().get().source().reading();
    }

    boolean isText() {
        return dataset().format().equals(CsvFormat.NAME);
    }

    /** Whether the table had to be found among rows, as in a text file or a sheet. */
    boolean hasLayout() {
        return isText() || dataset().isWorkbook();
    }

    String caption() {
        return isText()
                ? "The first lines of " + dataset().files().get(0).path().getFileName() + ", as they are written"
                : dataset().format()
                        + " files say for themselves how they are written, so there are no raw lines to show.";
    }

    void change(UnaryOperator<ReadOptions> change) {
        problem.set(Optional.empty());
        try {
            document.edit(project -> project.withSource(project.source().withReading(change)));
        } catch (Problem refusal) {
            problem.set(Optional.of(refusal));
        }
    }

    /** Nothing typed leaves it to Wigeon. */
    void setTitleRows(String typed) {
        if (typed.strip().matches("\\d{0,6}")) {
            change(options -> options.withTitleRows(typed.isBlank() ? null : Integer.valueOf(typed.strip())));
        } else {
            problem.set(Optional.of(new Problem("Type the number of rows to skip, such as 3.")));
        }
    }

    private Dataset dataset() {
        return document.source().dataset().get();
    }

    private void read() {
        if (!isText()) {
            lines.set(Optional.empty());
        } else if (showing.get() && document.tab().get() == TabName.COLUMNS) {
            Path file = dataset().files().get(0).path();
            ReadOptions options = options();
            int number =
                    TableName.parse(project().get().source().table(), List::of).number();
            // Where this fails, so does opening the data, and the window explains that.
            lane.run(
                    "Reading the first lines",
                    job -> RawLines.of(file, options, number, job),
                    found -> lines.set(Optional.of(found)),
                    failure -> {});
        }
    }
}
