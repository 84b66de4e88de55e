package wigeon.ui.connect;

import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import wigeon.engine.problem.Problem;

/** The last failure worth showing. Cancelling is not one. */
final class Trouble extends SimpleObjectProperty<Optional<Problem>> {
    Trouble() {
        super(Optional.empty());
    }

    void clear() {
        set(Optional.empty());
    }

    void report(Problem failure) {
        set(failure.unlessCancelled());
    }
}
