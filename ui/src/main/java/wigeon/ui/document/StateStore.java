package wigeon.ui.document;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectPropertyBase;

/** Holds a document's state, and tells those who watch a part of it when that part changes. */
final class StateStore {
    private final List<Part<?>> parts = new ArrayList<>();
    private DocumentState state;

    StateStore(DocumentState first) {
        state = first;
    }

    DocumentState get() {
        return state;
    }

    void update(UnaryOperator<DocumentState> change) {
        state = change.apply(state);
        parts.forEach(Part::announce);
    }

    /** Unlike a binding it keeps no copy, so a listener to one part never finds another out of date. */
    <T> ReadOnlyObjectProperty<T> part(Function<DocumentState, T> reading) {
        Part<T> part = new Part<>(reading);
        parts.add(part);
        return part;
    }

    private final class Part<T> extends ReadOnlyObjectPropertyBase<T> {
        private final Function<DocumentState, T> reading;
        private T announced;

        Part(Function<DocumentState, T> reading) {
            this.reading = reading;
            announced = reading.apply(state);
        }

        void announce() {
            if (!announced.equals(get())) {
                announced = get();
                fireValueChangedEvent();
            }
        }

        @Override
        public T get() {
            return reading.apply(state);
        }

        @Override
        public Object getBean() {
            return StateStore.this;
        }

        @Override
        public String getName() {
            return "";
        }
    }
}
