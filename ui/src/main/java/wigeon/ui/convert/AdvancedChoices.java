package wigeon.ui.convert;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.engine.convert.FileSortKey;
import wigeon.engine.convert.Layout;
import wigeon.engine.format.Compression;
import wigeon.engine.schema.Schema;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;

/** Compression, sort order and file size, folded away until wanted. */
final class AdvancedChoices extends VBox {
    private static final List<OptionalLong> SIZES = Stream.concat(
                    Stream.of(OptionalLong.empty()),
                    LongStream.of(10, 25, 50, 100, 250, 500, 1000, 2000)
                            .mapToObj(megabytes -> OptionalLong.of(megabytes * 1_000_000)))
            .toList();

    AdvancedChoices(ConvertModel model) {
        getStyleClass().add("convert-advanced");
        BooleanProperty open = new SimpleBooleanProperty();
        Hyperlink toggle = Controls.link("Advanced: compression, sort order, file size", () -> open.set(!open.get()));
        toggle.graphicProperty().bind(open.map(is -> new FontIcon(is ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT)));

        Picker<Compression> compression = new Picker<>("Compression", List.of(), Compression::label);
        compression.onPick(chosen -> model.edit(layout -> layout.compressed(chosen)));
        Picker<OptionalLong> size = new Picker<>(
                "Largest file", SIZES, bytes -> bytes.isPresent() ? Words.size(bytes.getAsLong()) : "No limit");
        size.onPick(chosen -> model.edit(layout -> layout.withLargestFile(chosen)));
        Chips<FileSortKey> sort = new Chips<>(
                "Add a column to sort by…",
                key -> key.column() + (key.descending() ? ", descending" : ""),
                keys -> model.edit(layout -> layout.sortedBy(keys)));
        Runnable show = () -> {
            Layout layout = model.layout.get();
            compression.setChoices(layout.format().compressions());
            compression
                    .showing(layout.compression())
                    .setDisable(layout.format().compressions().size() < 2);
            size.showing(layout.largestFile()).setDisable(!layout.format().splits());
            sort.show(layout.sort(), sortChoices(model.schema.get(), layout));
        };
        model.layout.subscribe(layout -> show.run());
        model.schema.subscribe(schema -> show.run());

        compression.setMaxWidth(Double.MAX_VALUE);
        size.setMaxWidth(Double.MAX_VALUE);
        VBox choices = Controls.styled(
                new VBox(
                        Controls.row(
                                Controls.growing(ConvertForm.section("Compression", compression)),
                                Controls.growing(ConvertForm.section("Largest file", size))),
                        ConvertForm.section(
                                "Sort within files by",
                                sort,
                                Controls.paragraph(
                                        "A filter on a sorted column skips most of each Parquet file.",
                                        Styles.TEXT_MUTED))),
                "convert-advanced");
        getChildren().addAll(toggle, Controls.shownWhen(choices, open));
        heightProperty().subscribe(() -> Platform.runLater(() -> reveal(open.get())));
    }

    private static List<FileSortKey> sortChoices(Schema schema, Layout layout) {
        return schema.names().stream()
                .filter(name ->
                        layout.sort().stream().noneMatch(key -> key.column().equals(name)))
                .flatMap(name -> Stream.of(new FileSortKey(name, false), new FileSortKey(name, true)))
                .toList();
    }

    private void reveal(boolean open) {
        for (Node above = getParent(); open && above != null; above = above.getParent()) {
            if (above instanceof ScrollPane scroll) {
                scroll.setVvalue(scroll.getVmax());
            }
        }
    }
}
