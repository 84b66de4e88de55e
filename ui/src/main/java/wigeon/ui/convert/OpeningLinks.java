package wigeon.ui.convert;

import atlantafx.base.theme.Styles;
import javafx.geometry.VPos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.engine.code.OpeningLines;
import wigeon.engine.convert.Outcome;
import wigeon.ui.kit.Controls;

/** Copies the line that opens a finished output in another program. */
final class OpeningLinks extends FlowPane {
    OpeningLinks(Outcome outcome) {
        setRowValignment(VPos.BASELINE);
        setStyle("-fx-hgap: 0.6em;");
        getChildren().add(Controls.label("Copy the line that opens it in", Styles.TEXT_MUTED));
        OpeningLines.of(outcome).forEach((program, line) -> {
            Hyperlink link = Controls.link(program.label(), () -> {});
            link.setAccessibleText("Copy the line that opens it in " + program.label());
            link.setTooltip(new Tooltip(line));
            link.getTooltip().setWrapText(true);
            link.getTooltip().setMaxWidth(600);
            link.setOnAction(event -> {
                Controls.copy(line);
                link.setGraphic(new FontIcon(Feather.CHECK));
            });
            getChildren().add(link);
        });
    }
}
