package wigeon.ui.steps.card;

import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.ScrollPane;

/** Is as tall as the cards while there is room, so that the add buttons follow them and never leave the pane. */
final class CardScroller extends ScrollPane {
    private static final double MARGIN = 12;

    CardScroller(Node cards) {
        super(cards);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinHeight(0);
        // An editor moves the focus to its next blank, which may be out of sight.
        sceneProperty()
                .flatMap(Scene::focusOwnerProperty)
                .addListener((property, before, after) -> Platform.runLater(this::revealFocus));
    }

    /** Scrolls as little as it takes to show the node, or the top of it if it is too tall. */
    void reveal(Node node) {
        applyCss();
        getParent().layout();
        Bounds place = getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double visible = getViewportBounds().getHeight();
        double spare = getContent().getLayoutBounds().getHeight() - visible;
        if (spare > 0) {
            double top = Math.min(
                    place.getMinY() - MARGIN, Math.max(getVvalue() * spare, place.getMaxY() + MARGIN - visible));
            setVvalue(Math.max(0, Math.min(1, top / spare)));
        }
    }

    /** Nothing moves under the pointer, where a click may be half done. */
    void revealFocus() {
        if (getContent().isFocusWithin()
                && getScene() != null
                && getScene().getFocusOwner() instanceof Control control
                && !control.isHover()) {
            reveal(control);
        }
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        // Beside a scroll bar the cards are narrower, and so taller: without room for that, the bar would never go.
        double barWidth = getWidth() - getViewportBounds().getWidth();
        return Math.ceil(Math.max(getContent().prefHeight(width), getContent().prefHeight(width - barWidth))) + 1;
    }
}
