package wigeon.ui.start;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import wigeon.engine.project.Drafts;
import wigeon.engine.words.Words;
import wigeon.ui.job.Lane;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Logo;
import wigeon.ui.kit.Theme;
import wigeon.ui.preferences.Preferences;

/** A drop target, recent files and examples. */
public final class StartView extends ScrollPane {

    /** What the start screen can set going. */
    public record Actions(
            Runnable chooseFiles,
            Runnable chooseFolder,
            Consumer<Path> open,
            Runnable practiceData,
            List<MenuItem> otherSources) {}

    private static final double LARGE_TEXT = 18;

    private final Actions actions;
    private final VBox banners = Controls.column();

    public StartView(Actions actions, Preferences preferences, Path examples, Drafts drafts, Lane lane) {
        this.actions = actions;
        HBox lists = Controls.styled(
                new HBox(Controls.growing(examples(examples, preferences)), recent(preferences.recent)), "start-lists");
        Banner guide = new Banner(
                Banner.Tone.INFO,
                "New here? Make your first chart in three steps, from a year of real flights.",
                Controls.button("Show me", () -> actions.open().accept(Guide.flights(examples)), Styles.ACCENT),
                Controls.link("No thanks", () -> preferences.guideDismissed.set(true)));
        Controls.shownWhen(guide, preferences.guideDismissed.not());
        VBox page = Controls.styled(new VBox(title(), banners, dropTarget(), lists), "start-page");
        setContent(Controls.styled(new StackPane(page), "subtle-pane"));
        setFitToWidth(true);
        setFitToHeight(true);
        page.setMinHeight(USE_PREF_SIZE);
        Theme.style(this, "start.css");
        RecoveryModel recovery = new RecoveryModel(drafts, lane);
        BooleanProperty all = new SimpleBooleanProperty();
        Runnable show = () -> {
            List<Banner> offers = recovery.abandoned.stream()
                    .limit(all.get() ? Long.MAX_VALUE : 1)
                    .map(draft -> offer(draft, recovery))
                    .toList();
            int more = recovery.abandoned.size() - offers.size();
            if (more > 0) {
                offers.get(0).addAction(Controls.link("Show " + Words.number(more) + " more", () -> all.set(true)));
            }
            banners.getChildren().setAll(offers.isEmpty() ? List.of(guide) : offers);
            recovery.problem.get().map(Banner::of).ifPresent(banners.getChildren()::add);
        };
        all.subscribe(show);
        recovery.abandoned.subscribe(show);
        recovery.problem.subscribe(problem -> show.run());
    }

    private Banner offer(Path draft, RecoveryModel recovery) {
        return new Banner(
                Banner.Tone.WARNING,
                "Wigeon closed before " + draft.getFileName() + " was saved.",
                Controls.button("Recover it", () -> actions.open().accept(draft)),
                Controls.button("Discard", () -> recovery.discard(draft)));
    }

    private static Node title() {
        VBox words = new VBox(
                Controls.label("Wigeon", "start-name"),
                Controls.label("For data that is too big for a spreadsheet", Styles.TEXT_MUTED));
        words.setAlignment(Pos.CENTER_LEFT);
        return Controls.styled(Controls.row(Logo.view(56), words), "start-title");
    }

    private Node dropTarget() {
        HBox buttons = Controls.row(
                Controls.button("Open file…", actions.chooseFiles(), Styles.ACCENT),
                Controls.button("Open folder…", actions.chooseFolder()));
        actions.otherSources()
                .forEach(source -> buttons.getChildren().add(Controls.button(source.getText(), source::fire)));
        return Controls.styled(
                Controls.column(
                        Controls.label("Drop a file or folder here", "heading"),
                        Controls.label(
                                "CSV, Parquet, Excel, JSON, Feather or DuckDB. Your files are never changed.",
                                Styles.TEXT_MUTED),
                        buttons),
                "drop-target");
    }

    private Node recent(List<Path> paths) {
        VBox list = Controls.styled(Controls.column(Controls.label("Recent", "strong")), "recent");
        for (Path path : paths.subList(0, Math.min(5, paths.size()))) {
            String name = Objects.requireNonNullElse(path.getFileName(), path).toString();
            Hyperlink link =
                    Controls.described(Controls.link(name, () -> actions.open().accept(path)), path.toString());
            link.setMinWidth(0);
            list.getChildren().add(link);
        }
        if (paths.isEmpty()) {
            list.getChildren().add(Controls.paragraph("What you open will be listed here.", Styles.TEXT_MUTED));
        }
        list.getChildren()
                .addAll(
                        Controls.spacer(),
                        Controls.label("Nothing big to hand?", "strong"),
                        Controls.link("Make practice data…", actions.practiceData()));
        return list;
    }

    private Region examples(Path folder, Preferences preferences) {
        GridPane grid = Controls.styled(new GridPane(), "examples");
        int across = preferences.textSize.get() > LARGE_TEXT ? 2 : 3;
        for (int column = 0; column < across; column++) {
            ColumnConstraints share = new ColumnConstraints();
            share.setPercentWidth(100.0 / across);
            grid.getColumnConstraints().add(share);
        }
        for (Example example : Example.values()) {
            Button card = Controls.button("", () -> actions.open().accept(example.in(folder)), "example");
            card.setGraphic(new VBox(
                    2,
                    Controls.label(example.title()),
                    Controls.label(example.teaches(), Styles.TEXT_MUTED, "teaches")));
            card.setAccessibleText(example.title());
            card.setMinWidth(0);
            grid.add(Controls.growing(card), example.ordinal() % across, example.ordinal() / across);
        }
        return Controls.column(Controls.label("Examples", "strong"), grid);
    }
}
