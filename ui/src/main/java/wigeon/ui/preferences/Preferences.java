package wigeon.ui.preferences;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wigeon.engine.duckdb.Limits;
import wigeon.ui.kit.Theme;

/** The user's settings as observable values. The application loads and stores them. */
public final class Preferences {
    private static final int MOST_RECENT = 8;

    /** Light or dark. */
    public enum Appearance {
        SYSTEM,
        LIGHT,
        DARK
    }

    /** The size of a window that is not maximised. */
    public record WindowSize(double width, double height, boolean maximised) {}

    public final ObjectProperty<Appearance> appearance = new SimpleObjectProperty<>(Appearance.SYSTEM);
    public final DoubleProperty textSize = new SimpleDoubleProperty(Theme.USUAL_TEXT_SIZE);
    public final ObjectProperty<WindowSize> windowSize = new SimpleObjectProperty<>(new WindowSize(1366, 768, false));
    public final ObservableList<Path> recent = FXCollections.observableArrayList();
    public final BooleanProperty guideDismissed = new SimpleBooleanProperty();
    public final ObjectProperty<Limits> limits;
    public final LongProperty fastCopyBytes = new SimpleLongProperty(20_000_000_000L);

    public Preferences(Limits limits) {
        this.limits = new SimpleObjectProperty<>(limits);
    }

    public void remember(Path opened) {
        recent.setAll(Stream.concat(Stream.of(opened), recent.stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList());
    }

    /** Everything that is stored. */
    public List<javafx.beans.Observable> all() {
        return List.of(appearance, textSize, windowSize, recent, guideDismissed, limits, fastCopyBytes);
    }
}
