package wigeon.ui.chart;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.Captions;
import wigeon.engine.chart.ChartKind;
import wigeon.ui.chart.draw.Wording;

/** Fields for the title and the axis labels. An empty one shows, and leaves, the automatic wording. */
final class CaptionFields extends VBox {
    private final ChartModel model;
    private final TextField title = new TextField();
    private final TextField x = new TextField();
    private final TextField y = new TextField();
    private boolean filling;

    CaptionFields(ChartModel model) {
        this.model = model;
        getStyleClass().add("stack");
        getChildren().add(CustomisePane.heading("Labels"));
        add("Title", "chart-title", title);
        add("X label", "chart-x-label", x);
        add("Y label", "chart-y-label", y);

        model.choices()
                .subscribe(current -> current.map(ChartModel.Choices::spec).ifPresent(spec -> {
                    fill(spec.captions());
                    boolean axes = spec.kind() != ChartKind.DONUT && spec.kind() != ChartKind.MAP;
                    Stream.of(x, y).forEach(field -> CustomisePane.include(field.getParent(), axes));
                }));
        model.shown()
                .subscribe(current -> current.ifPresent(chart -> {
                    Wording automatic = new Wording(chart.spec().with(Captions.AUTOMATIC), chart.computed());
                    title.setPromptText(automatic.title());
                    x.setPromptText(automatic.x());
                    y.setPromptText(automatic.y());
                }));
    }

    void focus() {
        title.requestFocus();
    }

    private void add(String name, String id, TextField field) {

        field.setId(id);
        field.textProperty().addListener((property, before, after) -> {
            if (!filling) {
                model.change(field, spec -> spec.with(new Captions(typed(title), typed(x), typed(y))));
            }
        });
        getChildren().add(CustomisePane.named(name, field));
    }

    private void fill(Captions captions) {
        filling = true;
        fill(title, captions.title());
        fill(x, captions.x());
        fill(y, captions.y());
        filling = false;
    }

    private static void fill(TextField field, @Nullable String text) {
        if (!Objects.equals(typed(field), text)) {
            field.setText(Objects.requireNonNullElse(text, ""));
        }
    }

    private static @Nullable String typed(TextField field) {
        return field.getText().isEmpty() ? null : field.getText();
    }
}
