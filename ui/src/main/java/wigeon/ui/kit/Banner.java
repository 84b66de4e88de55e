package wigeon.ui.kit;

import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.server.FetchNeeded;

/** A message in a tinted box, with the ways to act on it beside it. */
public final class Banner extends VBox {

    /** What kind of news it is. */
    public enum Tone {
        INFO(Feather.INFO),
        GOOD(Feather.CHECK),
        WARNING(Feather.ALERT_TRIANGLE),
        PROBLEM(Feather.ALERT_CIRCLE);

        private final Feather icon;

        Tone(Feather icon) {
            this.icon = icon;
        }
    }

    private final WrappingRow buttons;

    public Banner(Tone tone, String message, Node... actions) {
        buttons = new WrappingRow(actions);
        HBox words = Controls.row(new FontIcon(tone.icon), Controls.growing(Controls.paragraph(message)));
        getChildren().add(new FoldingRow(Controls.styled(words, "banner-words"), buttons, 0.5));
        getStyleClass().addAll("banner", "tone-" + tone.name().toLowerCase(Locale.ROOT));
    }

    /** Shows a problem, with its technical cause behind "Details". */
    public static Banner of(Problem problem, Node... actions) {
        if (problem instanceof FetchNeeded question) {
            Banner asking = new Banner(Tone.INFO, question.getMessage());
            asking.addAction(Controls.button(FetchNeeded.ANSWER, () -> {
                question.agree();
                asking.getChildren()
                        .setAll(Controls.paragraph("Wigeon may now fetch them. Start this again to go on."));
            }));
            return asking;
        }
        Banner banner =
                new Banner(problem instanceof Cancelled ? Tone.INFO : Tone.PROBLEM, problem.getMessage(), actions);
        problem.details().ifPresent(banner::addDetails);
        return banner;
    }

    /** With the button that does the work again. Agreeing to fetch a server's rows presses it. */
    public static Banner retried(Problem problem, Button retry) {
        if (problem instanceof FetchNeeded question) {
            return new Banner(Tone.INFO, question.getMessage(), Controls.button(FetchNeeded.ANSWER, () -> {
                question.agree();
                retry.fire();
            }));
        }
        return of(problem, retry);
    }

    public void addDetails(String details) {
        TextArea text = Controls.styled(new TextArea(details), "code");
        text.setEditable(false);
        text.setAccessibleText("Details");
        text.setPrefRowCount(6);
        addAction(Controls.link("Details", () -> {
            if (!getChildren().remove(text)) {
                getChildren().add(text);
            }
        }));
    }

    public void addAction(Node action) {
        buttons.getChildren().add(action);
    }
}
