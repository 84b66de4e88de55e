package wigeon.ui.table.profile;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import javafx.util.Subscription;
import wigeon.engine.profile.Bar;
import wigeon.engine.profile.Details;
import wigeon.engine.profile.Profile;
import wigeon.engine.profile.Tails;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;
import wigeon.ui.kit.TypeBadge;

/** One column's profile in full. Choosing a value or a range in it keeps those rows. */
public final class ProfileCard extends VBox {
    private static final int MOST_NUMBERS = 5;
    private static final int MOST_TEXTS = 10;
    private static final List<String> QUARTILES = List.of("Lower quartile", "Median", "Upper quartile");

    private final Column column;
    private final Consumer<Bar> keep;

    private final GridPane figures = Controls.styled(new GridPane(), "profile-figures");
    private final VBox frequent = new VBox();
    private final Label note = Controls.paragraph("Reading every row…", Styles.TEXT_MUTED, Styles.TEXT_SMALL);

    private ProfileCard(Column column, Consumer<Bar> keep) {
        this.column = column;
        this.keep = keep;
        Theme.style(this, "/wigeon/ui/table/table.css");
        getStyleClass().add("profile-card");
        Label type = Controls.label(column.typeLabel(), Styles.TEXT_MUTED);
        type.setMinWidth(USE_PREF_SIZE);
        Label name = Controls.label(CellFormat.oneLine(column.name()), "strong");
        getChildren().addAll(Controls.row(new TypeBadge(column.type()), Controls.growing(name), type), note);
    }

    /** Opens at a point on screen, in text {@code em} pixels high, until the rows go out of date. */
    public static void show(
            Region grid, Point2D corner, double em, Column column, ProfilesModel profiles, Consumer<Bar> keep) {
        Popup popup = new Popup();
        ProfileCard card = new ProfileCard(column, bar -> {
            popup.hide();
            keep.accept(bar);
        });
        ScrollPane frame = Controls.styled(new ScrollPane(card), "profile-frame");
        frame.getStylesheets().setAll(card.getStylesheets());
        frame.setStyle("-fx-font-size: " + em + "px;");
        frame.setMaxHeight(grid.getScene().getHeight());
        frame.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        frame.setFitToWidth(true);
        frame.prefViewportHeightProperty().bind(card.heightProperty());
        popup.getContent().add(frame);
        popup.setAutoHide(true);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_LEFT);
        profiles.open(column, card::fill, card::fill, failure -> card.note.setText(failure.getMessage()));
        Subscription outdated = profiles.stale().subscribe((before, after) -> popup.hide());
        popup.setOnHidden(event -> {
            outdated.unsubscribe();
            profiles.close();
        });
        double overhang = grid.screenToLocal(corner).getX() + em * 29 - grid.getWidth();
        popup.show(grid, corner.getX() - Math.max(0, overhang), corner.getY());
    }

    private void fill(Profile profile) {
        if (profile.span().isPresent()) {
            Histogram histogram = new Histogram(profile, keep);
            getChildren().add(1, histogram);
            histogram.getChildren().get(0).requestFocus();
        }
        getChildren().add(getChildren().size() - 1, figures);
        showFigures(profile, Optional.empty());
    }

    private void fill(Profile profile, Details details) {
        showFigures(profile, Optional.of(details));
        List<Bar.Value> values = new ArrayList<>(details.frequent().stream()
                .filter(value -> value.rows() > 1 || !Profile.isSpread(column))
                .limit(Profile.isSpread(column) ? MOST_NUMBERS : MOST_TEXTS)
                .toList());
        if (profile.missing() > 0) {
            values.add(new Bar.Value(null, profile.missing()));
        }
        long most = values.stream().mapToLong(Bar::rows).max().orElse(1);
        if (!values.isEmpty()) {
            frequent.getChildren().add(Controls.label("Most frequent", "strong", "profile-heading"));
            values.forEach(value -> frequent.getChildren().add(line(value, most, profile)));
            getChildren().add(getChildren().size() - 1, frequent);
        }
        String estimates = details.approximate()
                ? " With so many different values, figures marked “about” are estimates and a frequent value may be overlooked."
                : "";
        String click = values.isEmpty() ? "" : " Click a value to keep its rows.";
        String tails = profile.tails().equals(Tails.NONE) ? "" : " A grey bar gathers the values far from the rest.";
        note.setText("From all " + Words.count(profile.rows(), "row") + "." + click + tails + estimates);
        if (profile.span().isEmpty() && !values.isEmpty()) {
            frequent.getChildren().get(1).requestFocus();
        }
    }

    private void showFigures(Profile profile, Optional<Details> details) {
        figures.getChildren().clear();
        String about = details.filter(Details::approximate).isPresent() ? "about " : "";
        profile.span().ifPresent(span -> {
            figure("Minimum", CellFormat.inWords(column, span.low()));
            for (int quarter = 0; quarter < QUARTILES.size(); quarter++) {
                int place = quarter;
                figure(
                        QUARTILES.get(place),
                        details.map(found -> about
                                        + ProfileWords.figure(
                                                column, found.quartiles().get(place)))
                                .orElse("…"));
            }
            figure("Maximum", CellFormat.inWords(column, span.high()));
            if (column.type().isNumber()) {
                figure(
                        "Average",
                        details.flatMap(Details::mean)
                                .map(mean -> ProfileWords.figure(column, mean))
                                .orElse("…"));
            }
        });
        figure(
                "Different values",
                details.map(found -> ProfileWords.distinct(found.distinct(), found.approximate()))
                        .orElse("…"));
        figure("Missing", profile.missing() == 0 ? "none" : ProfileWords.rows(profile.missing(), profile));
        if (Profile.isSpread(column) && profile.outsideBars() > 0) {
            figure("NaN or infinite, left out above", ProfileWords.rows(profile.outsideBars(), profile));
        }
    }

    private void figure(String name, String value) {
        Label shown = Controls.label(value);
        shown.setAccessibleText(name + ": " + value);
        GridPane.setHalignment(shown, HPos.RIGHT);
        GridPane.setHgrow(shown, Priority.ALWAYS);
        Label label = Controls.label(name, Styles.TEXT_MUTED);
        label.setMinWidth(USE_PREF_SIZE);
        figures.addRow(figures.getRowCount(), label, shown);
    }

    private Button line(Bar.Value value, long most, Profile profile) {
        String words = CellFormat.inWords(column, value.value());
        Label name = Controls.label(words, "field-value");
        name.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("missing"),
                value.value() == null || value.value().isBlank());
        Label rows = Controls.label(Words.number(value.rows()));
        rows.setMinWidth(USE_PREF_SIZE);
        Label share = Controls.label(ProfileWords.share(value.rows(), profile.rows()), Styles.TEXT_MUTED, "share");
        HBox face = Controls.row(Controls.growing(name), rows, share);
        Button button = Controls.button("", () -> keep.accept(value));
        button.getStyleClass().setAll("frequent-value");
        button.setGraphic(face);
        long percent = Math.round(100.0 * (double) value.rows() / (double) most);
        face.setStyle("-fx-background-color: linear-gradient(to right, -color-frequent " + percent + "%, transparent "
                + percent + "%);");
        button.setAccessibleText("Keep " + words + ", " + ProfileWords.rows(value.rows(), profile));
        return button;
    }
}
