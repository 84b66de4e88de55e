package wigeon.ui.report.page;

import java.awt.Graphics2D;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A slice of a page that is never divided, such as a line of text or a row of a table.
 *
 * @param painter paints it with its top left corner at the origin
 * @param heading what is repeated above it if it comes first on a page
 */
public record Strip(
        double height,
        Consumer<Graphics2D> painter,
        boolean keepWithNext,
        @Nullable Strip heading) {
    static Strip of(double height, Consumer<Graphics2D> painter) {
        return new Strip(height, painter, false, null);
    }

    static Strip gap(double height) {
        return of(height, surface -> {}).kept();
    }

    Strip kept() {
        return new Strip(height, painter, true, heading);
    }

    Strip under(Strip repeated) {
        return new Strip(height, painter, keepWithNext, repeated);
    }
}
