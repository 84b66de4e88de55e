package wigeon.ui.table.grid;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import wigeon.engine.profile.Bar;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.ui.kit.Controls;
import wigeon.ui.table.profile.ProfileWords;
import wigeon.ui.table.profile.ProfilesModel;
import wigeon.ui.table.rows.TableModel;

/** Says at once what the pointer is over in a header, and what a click would do. */
public final class HeaderTip extends VBox {
    private final Grid grid;
    private final TableModel model;
    private final ProfilesModel profiles;
    private final Label what = Controls.label("", "strong");
    private final Label amount = Controls.label("");
    private final Label hint = Controls.label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);

    public HeaderTip(Grid grid, TableModel model, ProfilesModel profiles) {
        this.grid = grid;
        this.model = model;
        this.profiles = profiles;
        getStyleClass().add("header-tip");
        getChildren().addAll(what, amount, hint);
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
    }

    public void show(Spot spot) {
        setVisible(false);
        if (spot instanceof Spot.Bars bars) {
            Column column = model.columns().get(bars.column());
            profiles.of(column).ifPresent(profile -> {
                List<Bar> chosen = profile.chosen(bars.first(), bars.last());
                long rows = chosen.stream().mapToLong(Bar::rows).sum();
                String values = chosen.size() == 1
                        ? ProfileWords.values(column, chosen.get(0))
                        : "These " + chosen.size() + " values";
                String action = bars.from() == bars.to()
                        ? "Click to keep these rows, or drag for more"
                        : "Let go to keep these rows, or press Esc";
                place(bars.column(), values, ProfileWords.rows(rows, profile), action);
            });
        } else if (spot instanceof Spot.Caption caption) {
            Column column = model.columns().get(caption.column());
            String missing = profiles.of(column)
                    .map(profile -> profile.missing() == 0
                            ? " · none missing"
                            : " · missing in " + ProfileWords.rows(profile.missing(), profile))
                    .orElse("");
            place(
                    caption.column(),
                    CellFormat.oneLine(column.name()),
                    column.typeLabel() + missing,
                    "Click for the full profile");
        }
    }

    private void place(int column, String title, String figures, String action) {
        what.setText(title);
        amount.setText(figures);
        hint.setText(action);
        setVisible(true);
        applyCss();
        autosize();
        Viewport view = grid.view();
        relocate(Math.max(0, Math.min(view.visibleX(column), view.width() - getWidth())), view.headerHeight() + 2);
        layout();
    }
}
