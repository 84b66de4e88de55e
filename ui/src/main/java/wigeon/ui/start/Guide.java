package wigeon.ui.start;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.document.TabName;

/** Leads a new user from open data to a first chart, one line at a time. */
public final class Guide {

    private static final String FINISHED =
            "That is your first chart. Change the card and it follows; “Save” keeps both.";

    private static final String LAST_STEP = "Guide, 3 of 3: open the Chart tab.";

    /** Someone on these tabs is summarising in another way, and the guide waits for their return. */
    private static final Set<TabName> ELSEWHERE = Set.of(TabName.PIVOT, TabName.REPORT);

    private Guide() {}

    /** The data that the start screen offers the guide on. */
    static Path flights(Path examples) {
        return examples.resolveSibling("flights.csv.gz");
    }

    public static void post(Document document, BooleanProperty dismissed, Path examples) {
        BooleanProperty requested = new SimpleBooleanProperty(document.project()
                .get()
                .source()
                .paths()
                .contains(flights(examples).toAbsolutePath().normalize()));
        BooleanProperty charted = new SimpleBooleanProperty();
        StringBinding hint = Bindings.createStringBinding(
                () -> charted.get() ? FINISHED : hint(document), document.project(), document.tab(), charted);
        // Leaving the first chart for another tab must not bring back the step that asks for it.
        document.tab()
                .subscribe((left, opened) -> charted.set(charted.get()
                        || (left == TabName.CHART && hint(document).equals(LAST_STEP))));
        // A project that opens with steps is not the user's first try, unless they ask for the guide.
        BooleanProperty wanted = new SimpleBooleanProperty(
                !dismissed.get() && document.project().get().steps().isEmpty());
        document.onClose(dismissed.subscribe((was, isDismissed) -> {
            charted.set(false);
            requested.set(true);
            wanted.set(!isDismissed);
        })::unsubscribe);
        document.onClose(() -> {
            if (wanted.get() && hint.get().equals(FINISHED)) {
                dismissed.set(true);
            }
        });
        document.notices()
                .post(
                        () -> wanted.get() && !ELSEWHERE.contains(document.tab().get())
                                ? List.of(Message.of(
                                                requested.get() ? Message.Rank.REQUESTED : Message.Rank.GUIDE,
                                                hint.get())
                                        .onDismiss(() -> dismissed.set(true)))
                                : List.of(),
                        hint,
                        wanted,
                        document.tab());
    }

    private static String hint(Document document) {

        List<Step> steps = document.project().get().steps();
        Optional<Summarise> summary = steps.stream()
                .filter(Summarise.class::isInstance)
                .map(Summarise.class::cast)
                .findFirst();
        if (summary.isEmpty()) {
            return "Guide, 1 of 3: click “+ Summarise” on the left to boil these rows down.";
        }
        if (summary.get().keys().stream().allMatch(key -> key.column().isEmpty())) {
            boolean flights =
                    document.source().dataset().get().schema().find("dep_delay").isPresent();
            return "Guide, 2 of 3: in the card, choose a column to group by" + (flights ? ", such as month." : ".");
        }
        return document.tab().get() == TabName.CHART ? FINISHED : LAST_STEP;
    }
}
