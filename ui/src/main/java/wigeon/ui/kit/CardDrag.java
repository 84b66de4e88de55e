package wigeon.ui.kit;

import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;

/** Reorders cards by dragging: the card follows the pointer and the others make room for it. */
public final class CardDrag {
    private static final double SLACK = 6;
    private static final PseudoClass DRAGGED = PseudoClass.getPseudoClass("dragged");

    private final VBox list;
    private final BiConsumer<Integer, Integer> move;
    private double pressedAt = Double.NaN;
    private int target = -1;

    public CardDrag(VBox list, BiConsumer<Integer, Integer> move) {
        this.list = list;
        this.move = move;
    }

    public void attach(Node card, int index) {
        card.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                press -> pressedAt =
                        press.isPrimaryButtonDown() && !onControl(press, card) ? pointer(press) : Double.NaN);
        card.addEventFilter(MouseEvent.MOUSE_DRAGGED, drag -> {
            double distance = pointer(drag) - pressedAt;
            if (Math.abs(distance) > SLACK || target >= 0) {
                follow(card, index, distance);
            }
        });
        card.addEventFilter(MouseEvent.MOUSE_RELEASED, release -> {
            int place = target;
            target = -1;
            if (place >= 0) {
                list.getChildren().forEach(each -> each.setTranslateY(0));
                card.setViewOrder(0);
                card.pseudoClassStateChanged(DRAGGED, false);
                move.accept(index, place);
            }
        });
    }

    private double pointer(MouseEvent event) {
        return list.sceneToLocal(event.getSceneX(), event.getSceneY()).getY();
    }

    private void follow(Node card, int index, double distance) {
        card.setTranslateY(distance);
        card.setViewOrder(-1);
        card.pseudoClassStateChanged(DRAGGED, true);
        double top = card.getLayoutY() + distance;
        double height = card.getLayoutBounds().getHeight();
        target = index;
        for (int place = 0; place < list.getChildren().size(); place++) {
            Node other = list.getChildren().get(place);
            if (place != index) {
                double middle = other.getLayoutY() + other.getLayoutBounds().getHeight() / 2;
                int shift = place < index && top < middle ? 1 : place > index && top + height > middle ? -1 : 0;
                other.setTranslateY(shift * (height + list.getSpacing()));
                target -= shift;
            }
        }
    }

    private static boolean onControl(MouseEvent press, Node card) {
        return Stream.iterate(
                        press.getPickResult().getIntersectedNode(),
                        node -> node != null && !node.equals(card),
                        Node::getParent)
                .anyMatch(node -> node instanceof Control && !(node instanceof Label));
    }
}
