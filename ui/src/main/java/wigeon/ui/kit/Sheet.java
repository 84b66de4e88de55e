package wigeon.ui.kit;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The layout of a small window: a heading, a body, and a footer with a note on the left and buttons on the right. */
public final class Sheet extends BorderPane {

    public Sheet(String heading, String explanation, Node body, Node note, Node... buttons) {
        setTop(Controls.styled(
                new VBox(Controls.label(heading, "heading"), Controls.paragraph(explanation, Styles.TEXT_MUTED)),
                "sheet-top"));
        ScrollPane scroll = new ScrollPane(Controls.styled(body, "sheet-body"));
        scroll.setFitToWidth(true);
        setCenter(scroll);
        HBox footer = Controls.styled(Controls.row(note, Controls.spacer()), "sheet-footer");
        footer.getChildren().addAll(buttons);
        setBottom(footer);
    }
}
