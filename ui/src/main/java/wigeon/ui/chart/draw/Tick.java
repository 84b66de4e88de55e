package wigeon.ui.chart.draw;

import java.util.List;

/** A labelled place on an axis. */
record Tick(double place, List<String> lines) {
    Tick(double place, String label) {
        this(place, List.of(label));
    }
}
