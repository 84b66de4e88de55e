package wigeon.ui.steps.form;

import atlantafx.base.theme.Styles;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.TimeSpan;
import wigeon.ui.kit.Controls;

/** A calendar for a box that takes a date. It opens at the date in the box, or else at one from the data. */
public final class DayChooser extends VBox {
    private static final int WEEK = 7;
    private static final int MOST_WEEKS = 6;
    private static final DateTimeFormatter MONTH = DateTimeFormatter.ofPattern("MMMM uuuu", Locale.UK);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.UK);

    private final Popup popup = new Popup();
    private final Label title = Controls.growing(Controls.label("", "strong", "calendar-month"));
    private final GridPane days = new GridPane();
    private final Consumer<String> chosen;
    private LocalDate shown;

    private DayChooser(LocalDate start, Consumer<String> chosen) {
        this.shown = start;
        this.chosen = chosen;
    }

    /** The button that opens it. */
    public static Button button(Form form, Column column, Supplier<String> typed, Consumer<String> chosen) {
        Button button = Controls.iconButton(Feather.CALENDAR, "Choose a day", () -> {}, Styles.FLAT, "quiet");
        button.setOnAction(event -> {
            LocalDate start = Stream.concat(Stream.of(typed.get()), examples(form, column))
                    .flatMap(text -> day(text).stream())
                    .findFirst()
                    .orElseGet(() -> LocalDate.now(ZoneOffset.UTC));
            new DayChooser(start, chosen).show(form, button);
        });
        return button;
    }

    private static Stream<String> examples(Form form, Column column) {
        return form.tools().document().preview().result().get().stream().flatMap(result -> {
            int place = result.query().schema().columns().indexOf(column);
            return place < 0
                    ? Stream.empty()
                    : result.firstRows().stream().flatMap(row -> Stream.ofNullable(row.cell(place)));
        });
    }

    private static Optional<LocalDate> day(String text) {
        try {
            return Optional.of(TimeSpan.parse(text.strip().split("[ T]", 2)[0], ZoneOffset.UTC)
                    .start()
                    .toLocalDate());
        } catch (Problem notADate) {
            return Optional.empty();
        }
    }

    private void show(Form form, Button anchor) {
        HBox turning = new HBox(
                turn(Feather.CHEVRONS_LEFT, "A year earlier", -12),
                turn(Feather.CHEVRON_LEFT, "A month earlier", -1),
                title,
                turn(Feather.CHEVRON_RIGHT, "A month later", 1),
                turn(Feather.CHEVRONS_RIGHT, "A year later", 12));
        turning.setAlignment(Pos.CENTER);
        getChildren().addAll(turning, days);
        getStyleClass().addAll("picker-popup", "day-chooser");
        setStyle("-fx-font-size: " + form.tools().shell().theme().textSize().get() + "px;");
        fill();
        popup.getContent().add(this);
        form.onClose(popup::hide);
        Controls.dropDown(popup, anchor);
        days.lookup(".start").requestFocus();
    }

    private Button turn(Ikon icon, String description, int months) {
        return Controls.iconButton(
                icon,
                description,
                () -> {
                    shown = shown.plusMonths(months);
                    fill();
                },
                Styles.FLAT);
    }

    /** Every month gets six rows, so that the buttons that turn the page stay under the pointer. */
    private void fill() {
        title.setText(MONTH.format(shown));
        days.getChildren().clear();
        for (DayOfWeek weekday : DayOfWeek.values()) {
            days.addRow(
                    0, Controls.label(weekday.getDisplayName(TextStyle.SHORT, Locale.UK), Styles.TEXT_MUTED, "day"));
        }
        LocalDate monday = shown.withDayOfMonth(1).with(DayOfWeek.MONDAY);
        for (int place = 0; place < WEEK * MOST_WEEKS; place++) {
            LocalDate day = monday.plusDays(place);
            Button button = Controls.button(String.valueOf(day.getDayOfMonth()), () -> choose(day), Styles.FLAT, "day");
            button.setAccessibleText(DAY.format(day));
            button.pseudoClassStateChanged(PseudoClass.getPseudoClass("outside"), day.getMonth() != shown.getMonth());
            if (day.equals(shown)) {
                button.getStyleClass().add("start");
            }
            button.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
                if (key.getCode() == KeyCode.ENTER) {
                    choose(day);
                    key.consume();
                }
            });
            days.add(button, place % WEEK, 1 + place / WEEK);
        }
    }

    private void choose(LocalDate day) {
        popup.hide();
        chosen.accept(day.toString());
    }
}
