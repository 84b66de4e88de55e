package wigeon.ui.chart;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import wigeon.engine.chart.Role;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;

/** What few charts need: their own words, further measures, lines, order and colours. */
final class CustomisePane extends VBox {
    private final CaptionFields captions;
    private final List<OrderRows> orders;

    CustomisePane(ChartModel model, Theme theme) {
        getStyleClass().add("chart-customise");
        captions = new CaptionFields(model);
        orders = List.of(new OrderRows(model, theme, Role.COLOUR), new OrderRows(model, theme, Role.X));
        getChildren().addAll(captions, new MeasureRows(model), new LineFields(model));
        getChildren().addAll(orders);
    }

    void recolour() {
        orders.forEach(OrderRows::show);
    }

    void focus() {
        captions.focus();
    }

    static Label heading(String text) {
        return Controls.label(text, Styles.TEXT_BOLD);
    }

    /** A field after its name. */
    static HBox named(String name, TextField field) {
        Label label = Controls.label(name, Styles.TEXT_MUTED, "field-name");
        label.setLabelFor(field);
        field.setPrefColumnCount(4);
        return Controls.row(label, Controls.growing(field));
    }

    static void include(Node node, boolean included) {
        node.setVisible(included);
        node.setManaged(included);
    }
}
