package wigeon.ui.columns;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.source.Notice;
import wigeon.engine.source.Unreadable;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;

/** What was set aside or needs deciding, in lines above the tabs' content. */
public final class ReadingNotices extends VBox {
    private final NoticesModel model;
    private final Document document;
    private final Shell shell;
    private final ObservableValue<Optional<Unreadable>> refusal;

    public ReadingNotices(Document document, Shell shell) {
        this.document = document;
        this.shell = shell;
        model = new NoticesModel(document);
        refusal = model.refusal();
        Theme.style(this, "columns.css");
        getStyleClass().add("reading-notices");
        Controls.shownWhen(this, Bindings.isNotEmpty(getChildren()));
        model.notices().subscribe(this::show);
        model.expanded.addListener((property, before, after) -> {
            show();
            Optional.ofNullable(lookup("#more-notices")).ifPresent(Node::requestFocus);
        });
        refusal.subscribe(problem -> show());
    }

    private void show() {
        List<Node> lines = new ArrayList<>();
        refusal.getValue().ifPresent(problem -> {
            List<Node> actions = buttons(problem.fixes());
            actions.add(Controls.button("Try again", document::retry));
            lines.add(new Banner(Banner.Tone.PROBLEM, problem.fault(), actions.toArray(Node[]::new)));
        });
        List<Notice> shown = model.shown();
        int more = model.notices().size() - shown.size();
        boolean folds = more > 0 || (model.expanded.get() && shown.size() > 1);
        for (int index = 0; index < shown.size(); index++) {
            List<Node> actions = actions(shown.get(index));
            if (folds && index == 0) {
                Hyperlink toggle = Controls.link(
                        more > 0 ? Words.number(more) + " more" : "Fewer", () -> model.expanded.set(more > 0));
                toggle.setId("more-notices");
                actions.add(toggle);
            }
            lines.add(banner(shown.get(index), actions));
        }
        if (lines.size() <= 3) {
            getChildren().setAll(lines);
            return;
        }
        ScrollPane scroll = Controls.styled(new ScrollPane(new VBox(lines.toArray(Node[]::new))), "notice-scroll");
        scroll.setFitToWidth(true);
        getChildren().setAll(scroll);
    }

    private Node banner(Notice notice, List<Node> actions) {
        if (NoticesModel.canDismiss(notice)) {
            actions.add(Controls.iconButton(
                    Feather.X, "Dismiss this notice", () -> model.dismiss(notice), Styles.FLAT, "dismiss"));
        }
        Banner.Tone tone = switch (notice.kind()) {
            case ROWS_LEFT_OUT, QUESTION, WARNING -> Banner.Tone.WARNING;
            case NOTE -> Banner.Tone.INFO;
        };
        return new Banner(tone, notice.message(), actions.toArray(Node[]::new));
    }

    private List<Node> actions(Notice notice) {
        List<Node> actions = buttons(notice.fixes());
        if (notice.details().size() > 1 || notice.kind() == Notice.Kind.ROWS_LEFT_OUT) {
            actions.add(Controls.link(
                    "See them",
                    () -> shell.popup("Details", new NoticeDetails(notice), 760, 400)
                            .show()));
        }
        return actions;
    }

    private List<Node> buttons(List<Notice.Fix> fixes) {
        return fixes.stream()
                .map(fix -> Controls.button(fix.label(), () -> model.apply(fix)))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
