package wigeon.ui.window;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;

/** Whether the steps pane is open. In a narrow window it makes way for the tabs that need the room. */
final class StepsPaneModel {
    private static final Set<TabName> ROOMY = EnumSet.of(TabName.COLUMNS, TabName.CHART, TabName.FILES);

    final BooleanProperty narrow = new SimpleBooleanProperty();

    private final Document document;
    private final ReadOnlyBooleanWrapper open = new ReadOnlyBooleanWrapper(true);
    private final Map<TabName, Boolean> chosen = new EnumMap<>(TabName.class);

    StepsPaneModel(Document document) {
        this.document = document;
        narrow.subscribe(isNarrow -> follow());
        document.tab().subscribe(tab -> follow());
        // A step that is added from a menu has a card to fill in.
        document.project().subscribe((before, after) -> {
            if (after.current().equals(before.current())
                    && after.steps().size() > before.steps().size()) {
                choose(true);
            }
        });
    }

    ReadOnlyBooleanProperty open() {
        return open.getReadOnlyProperty();
    }

    void toggle() {
        choose(!open.get());
    }

    /** The user's choice holds for the tab on which it was made. */
    void choose(boolean shown) {
        if (shown != open.get()) {
            chosen.put(document.tab().get(), shown);
            follow();
        }
    }

    private void follow() {
        TabName tab = document.tab().get();
        open.set(chosen.getOrDefault(tab, !(narrow.get() && ROOMY.contains(tab))));
    }
}
