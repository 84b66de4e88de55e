package wigeon.ui.columns;

import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import wigeon.engine.source.Notice;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;

/** The rows, lines or files that a notice is about, as text that can be copied. */
final class NoticeDetails extends VBox {
    NoticeDetails(Notice notice) {
        Theme.style(this, "columns.css");
        getStyleClass().addAll("stack", "notice-details");
        TextArea text = Controls.growing(Controls.styled(new TextArea(String.join("\n", notice.details())), "code"));
        text.setId("notice-details");
        text.setEditable(false);
        text.setAccessibleText(notice.message());
        getChildren().addAll(Controls.paragraph(notice.message()), text);
        if (notice.details().size() >= Notice.MOST_DETAILS) {
            getChildren().add(Forms.hint("Only the first " + Words.number(Notice.MOST_DETAILS) + " are listed."));
        }
    }
}
