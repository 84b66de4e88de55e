package wigeon.ui.files;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.inspect.ColumnChunk;
import wigeon.engine.inspect.ParquetLayout;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;

/** One Parquet file's row groups, and how each column is stored in them. */
final class ParquetView extends VBox {

    private record Part(String label, ParquetLayout.RowGroup group) {}

    ParquetView(FilesModel model) {

        model.layout.subscribe(layout -> getChildren()
                .setAll(layout.map(found -> contents(model.chosen.get(), found)).orElse(List.of())));
    }

    private static List<Node> contents(String file, ParquetLayout layout) {
        List<Part> parts = new ArrayList<>();
        parts.add(part("All " + Words.count(layout.rowGroups().size(), "row group"), layout.whole()));
        for (ParquetLayout.RowGroup group : layout.rowGroups()) {
            parts.add(part("Row group " + parts.size(), group));
        }
        if (parts.size() == 2) {
            parts.remove(0);
        }
        TableView<ColumnChunk> table = Controls.growing(new TableView<>());
        table.setAccessibleText("How each column is stored");
        table.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(Controls.label("This file has no rows.", Styles.TEXT_MUTED));
        table.getColumns()
                .addAll(List.of(
                        column("Column", 200, ColumnChunk::column),
                        column("Size", 95, chunk -> Words.size(chunk.bytes()), Tweaks.ALIGN_RIGHT),
                        column("Unpacked", 105, chunk -> Words.size(chunk.unpackedBytes()), Tweaks.ALIGN_RIGHT),
                        column("Compression", 130, ColumnChunk::compression),
                        column("Minimum", 195, chunk -> bound(chunk, chunk.minimum())),
                        column("Maximum", 195, chunk -> bound(chunk, chunk.maximum()))));
        Consumer<Part> show = part -> table.getItems().setAll(part.group().columns());
        show.accept(parts.get(0));
        Picker<Part> picker = new Picker<>("Row group", parts, Part::label)
                .showing(parts.get(0))
                .onPick(show);
        picker.setMinWidth(USE_PREF_SIZE);
        Label name = Controls.label(file, "strong");
        name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Label lesson = Controls.paragraph(
                "Rows are stored in groups. A filter skips any group whose minimum and maximum rule it out.",
                Styles.TEXT_MUTED,
                "parquet-lesson");
        return List.of(Controls.styled(new VBox(Controls.row(name, picker), lesson), "parquet-bar"), table);
    }

    private static Part part(String name, ParquetLayout.RowGroup group) {
        return new Part(name + " · " + Words.count(group.rows(), "row") + " · " + Words.size(group.bytes()), group);
    }

    private static String bound(ColumnChunk chunk, @Nullable String value) {
        return value != null ? value.replaceAll("\\R", " ") : chunk.allMissing() ? "(all missing)" : "(not recorded)";
    }

    private static TableColumn<ColumnChunk, String> column(
            String name, double width, Function<ColumnChunk, String> text, String... styles) {
        TableColumn<ColumnChunk, String> column = new TableColumn<>(name);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.getStyleClass().addAll(styles);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        return column;
    }
}
