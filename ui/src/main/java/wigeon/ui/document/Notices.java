package wigeon.ui.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** All that the features have to say about a document. One message shows at a time, and the rest on request. */
public final class Notices {
    private final List<List<Message>> posted = new ArrayList<>();
    private final Set<String> dismissed = new HashSet<>();
    private final ReadOnlyObjectWrapper<Board> board =
            new ReadOnlyObjectWrapper<>(new Board(List.of(), List.of(), false));
    private final Map<TabName, StringProperty> statuses = new EnumMap<>(TabName.class);
    private boolean expanded;

    /** {@code hidden} are those behind the count, which include the dismissed. */
    public record Board(List<Message> shown, List<Message> hidden, boolean expanded) {}

    Notices() {}

    public ReadOnlyObjectProperty<Board> board() {
        return board.getReadOnlyProperty();
    }

    /** Shows what {@code messages} gives, asking again whenever an input changes, until the subscription ends. */
    public Subscription post(Supplier<List<Message>> messages, ObservableValue<?>... inputs) {
        int place = posted.size();
        posted.add(List.of());
        Runnable ask = () -> {
            posted.set(place, messages.get());
            arrange();
        };
        ask.run();
        return Subscription.combine(Stream.of(inputs)
                .map(input -> input.subscribe((before, after) -> ask.run()))
                .toArray(Subscription[]::new));
    }

    /** What the status bar says about the selection while that tab is shown. */
    public StringProperty status(TabName tab) {
        return statuses.computeIfAbsent(tab, first -> new SimpleStringProperty(""));
    }

    public void expand(boolean all) {
        expanded = all;
        arrange();
    }

    public void dismiss(Message message) {
        message.dismissal().ifPresentOrElse(Runnable::run, () -> dismissed.add(message.text()));
        expand(false);
    }

    private void arrange() {
        List<Message> all = posted.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(Message::rank))
                .toList();
        expanded &= !all.isEmpty();
        List<Message> shown = expanded
                ? all
                : all.stream()
                        .filter(message -> !dismissed.contains(message.text()))
                        .limit(1)
                        .toList();
        List<Message> hidden =
                all.stream().filter(message -> !shown.contains(message)).toList();
        board.set(new Board(shown, hidden, expanded));
    }
}
