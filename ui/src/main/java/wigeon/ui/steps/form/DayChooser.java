package wigeon.ui.steps.form;

import atlantafx.base.controls.Calendar;
import atlantafx.base.controls.CalendarSkin;
import atlantafx.base.theme.Styles;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.DateCell;
import javafx.scene.control.Hyperlink;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.expression.TimeSpan;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.DropDown;

/** A calendar for a box that takes a date. It opens at the date in the box, or else at one from the data. */
final class DayChooser {
    private static final Map<KeyCode, Integer> DAYS_BY_KEY =
            Map.of(KeyCode.LEFT, -1, KeyCode.RIGHT, 1, KeyCode.UP, -7, KeyCode.DOWN, 7);

    private DayChooser() {}

    /** The button that opens it. */
    static Button button(Form form, Column column, Supplier<String> typed, Consumer<String> chosen) {
        Button button = Controls.iconButton(Feather.CALENDAR, "Choose a day", () -> {}, Styles.FLAT, "quiet");
        button.setOnAction(event -> {
            LocalDate start = Stream.concat(
                            Stream.of(typed.get()), form.tools().values().examples(column))
                    .flatMap(text -> day(text).stream())
                    .findFirst()
                    .orElseGet(() -> LocalDate.now(ZoneOffset.UTC));
            form.onClose(show(start, button, chosen)::hide);
        });
        return button;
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

    private static DropDown show(LocalDate start, Button anchor, Consumer<String> chosen) {
        Calendar calendar = new Calendar(start);
        CalendarSkin skin = new CalendarSkin(calendar);
        DropDown dropDown = new DropDown(new VBox(
                calendar,
                Controls.row(yearLink("Year before", -1, skin), Controls.spacer(), yearLink("Year after", 1, skin))));
        calendar.setSkin(skin);
        // The calendar reports only a change of its value, and the day it opens at can be chosen too.
        for (Node node : calendar.lookupAll(".day-cell")) {
            DateCell cell = (DateCell) node;
            Runnable choose = () -> {
                dropDown.hide();
                chosen.accept(cell.getItem().toString());
            };
            cell.addEventFilter(MouseEvent.MOUSE_CLICKED, click -> {
                click.consume();
                choose.run();
            });
            cell.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
                int days = DAYS_BY_KEY.getOrDefault(key.getCode(), 0);
                if (days != 0) {
                    skin.goToDate(cell.getItem().plusDays(days), true);
                } else if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) {
                    choose.run();
                } else {
                    return;
                }
                key.consume();
            });
        }
        dropDown.showAt(anchor);
        skin.goToDate(start, true);
        return dropDown;
    }

    private static Hyperlink yearLink(String text, int years, CalendarSkin skin) {
        return Controls.link(text, () -> skin.goToDate(skin.getFirstDayOfMonth().plusYears(years), false));
    }
}
