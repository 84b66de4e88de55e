package wigeon.ui.kit;

import java.util.Optional;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.css.Styleable;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;

/** A pop-over that hangs under a control, or over it where there is more room, until the user clicks elsewhere. */
public final class DropDown extends PopOver {
    private static final double GAP = 2;

    /** With this share of the screen below its control, a long list scrolls there and does not go above. */
    private static final double ENOUGH_BELOW = 0.35;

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
        content.setMinWidth(place.getWidth());
        Theme.sizeLike(anchor, getRoot());
        limitHeight(place);
        show(anchor, place.getMinX(), place.getMaxY());
        setAnchorLocation(AnchorLocation.CONTENT_TOP_LEFT);
        // A list can open by itself while its card is still scrolling into view.
        Subscription following = anchor.localToSceneTransformProperty()
                .subscribe(moved -> Optional.ofNullable(anchor.localToScreen(anchor.getLayoutBounds()))
                        .ifPresent(this::hangFrom));
        addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> following.unsubscribe());
        // Between one tick and the next it stays put.
        content.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> following.unsubscribe());
    }

    private void hangFrom(Bounds place) {
        limitHeight(place);
        getRoot().autosize();
        sizeToScene();
        double height = getRoot().getHeight();
        boolean fitsBelow = place.getMaxY() + GAP + height <= screen(place).getMaxY();
        setAnchorX(place.getMinX());
        setAnchorY(fitsBelow ? place.getMaxY() + GAP : place.getMinY() - GAP - height);
    }

    private void limitHeight(Bounds place) {
        Rectangle2D screen = screen(place);
        double below = screen.getMaxY() - place.getMaxY();
        double above = place.getMinY() - screen.getMinY();
        content.setMaxHeight((below >= ENOUGH_BELOW * screen.getHeight() ? below : Math.max(below, above)) - 5 * GAP);
    }

    private static Rectangle2D screen(Bounds place) {
        return Screen.getScreensForRectangle(place.getMinX(), place.getMinY(), 1, 1).stream()
                .findFirst()
                .orElse(Screen.getPrimary())
                .getVisualBounds();
    }
}
