package wigeon.ui.window;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.words.Words;
import wigeon.ui.document.Message;
import wigeon.ui.document.Notices;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;

/** The one place above the tabs' content where the window speaks. */
final class NoticeArea extends ScrollPane {
    private final Notices notices;

    NoticeArea(Notices notices) {
        this.notices = notices;
        VBox lines = Controls.styled(new VBox(), "notices");
        setContent(lines);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinHeight(USE_PREF_SIZE);
        notices.board()
                .map(Notices.Board::shown)
                .subscribe(shown -> lines.getChildren()
                        .setAll(shown.stream()
                                .map(message -> banner(message, () -> notices.dismiss(message)))
                                .toList()));
        lines.heightProperty().subscribe(this::requestLayout);
        Controls.shownWhen(this, Bindings.isNotEmpty(lines.getChildren()));
    }

    static Banner banner(Message message, Runnable dismiss) {
        Banner.Tone tone = switch (message.rank()) {
            case PROBLEM -> Banner.Tone.PROBLEM;
            case QUESTION, ROWS_LEFT_OUT, WARNING -> Banner.Tone.WARNING;
            case HELD_UP, REQUESTED, GUIDE, OFFER, NOTE -> Banner.Tone.INFO;
        };
        Banner banner = new Banner(tone, message.text());
        message.actions().forEach(action -> banner.addAction(Controls.button(action.label(), action.run())));
        message.details().ifPresent(banner::addDetails);
        if (message.canDismiss()) {
            banner.addAction(Controls.iconButton(Feather.X, "Dismiss this notice", dismiss, Styles.FLAT, "dismiss"));
        }
        return banner;
    }

    /** The link that opens the messages that are not on show, and folds them away again. */
    Hyperlink count() {
        Hyperlink count =
                Controls.link("", () -> notices.expand(!notices.board().get().expanded()));
        count.setId("more-notices");
        notices.board().subscribe(board -> {
            String noun = board.shown().isEmpty() ? "note" : "more note";
            count.setText(
                    board.expanded()
                            ? "Fewer notes"
                            : Words.count(board.hidden().size(), noun));
            count.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("doubt"),
                    board.hidden().stream().anyMatch(message -> message.rank().castsDoubt()));
        });
        return Controls.shownWhen(
                count,
                notices.board().map(board -> board.expanded() || !board.hidden().isEmpty()));
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    /** However much there is to say, most of the window stays the data's. */
    @Override
    protected double computePrefHeight(double width) {
        return Math.min(
                Math.ceil(getContent().prefHeight(width)),
                getScene() == null ? 0 : getScene().getHeight() * 0.35);
    }
}
