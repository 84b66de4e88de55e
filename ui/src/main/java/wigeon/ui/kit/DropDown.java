package wigeon.ui.kit;

import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.css.Styleable;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;

/** A pop-over that hangs under a control, or over it where there is more room, until the user clicks elsewhere. */
public final class DropDown extends PopOver {
    private static final double GAP = 2;

    private final Region content;

    public DropDown(Region content) {
        super(content);
        this.content = content;
        setDetachable(false);
        setAnimated(false);
        setArrowSize(0);
        setArrowIndent(0);
        setCornerRadius(Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW) ? 6 : 0);
        setArrowLocation(ArrowLocation.TOP_LEFT);
        // Its own sheet is white in the dark theme too.
        getRoot().getStylesheets().clear();
        content.getStyleClass().add("picker-popup");
    }

    /** The styles of the control that it hangs from are not meant for it. */
    @Override
    public @Nullable Styleable getStyleableParent() {
        return getOwnerWindow() == null ? null : getOwnerWindow().getScene().getRoot();
    }

    public void showAt(Region anchor) {
        Bounds place = anchor.localToScreen(anchor.getLayoutBounds());
        Rectangle2D screen = Screen.getScreensForRectangle(place.getMinX(), place.getMinY(), 1, 1).stream()
                .findFirst()
                .orElse(Screen.getPrimary())
                .getVisualBounds();
        double below = screen.getMaxY() - place.getMaxY() - GAP;
        double above = place.getMinY() - screen.getMinY() - GAP;
        content.setMinWidth(place.getWidth());
        content.setMaxHeight(Math.max(below, above) - 4 * GAP);
        Theme.sizeLike(anchor, getRoot());
        show(anchor, place.getMinX(), place.getMaxY());
        setAnchorLocation(AnchorLocation.CONTENT_TOP_LEFT);
        double height = getRoot().getHeight();
        setAnchorX(place.getMinX());
        setAnchorY(height <= below ? place.getMaxY() + GAP : place.getMinY() - GAP - height);
    }
}
