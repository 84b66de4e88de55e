package wigeon.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;

/**
 * One line of a list that can be searched.
 *
 * @param synonyms other words that find it, with commas between them
 * @param detail shown faintly at the end of the line
 * @param section sections come in the order of their numbers, with a rule between them
 */
public record Option<T>(
        T value, String label, String synonyms, String detail, Supplier<@Nullable Node> badge, int section) {
    /** The section of options that only a search brings up. */
    public static final int UNLISTED = Integer.MAX_VALUE;

    private enum Match {
        LABEL,
        SYNONYM,
        START_OF_LABEL,
        WORDS_IN_LABEL,
        WORDS_IN_SYNONYMS,
        NONE
    }

    public static <T> Option<T> of(T value, String label) {
        return new Option<>(value, label, "", "", () -> null, 0);
    }

    /** A column's name after the sign of its type. */
    public static <T> Option<T> of(T value, Column column) {
        return new Option<>(value, column.name(), "", "", () -> new TypeBadge(column.type()), 0);
    }

    public Option<T> alsoCalled(String words) {
        return new Option<>(value, label, words, detail, badge, section);
    }

    public Option<T> detailed(String text) {
        return new Option<>(value, label, synonyms, text, badge, section);
    }

    public Option<T> inSection(int number) {
        return new Option<>(value, label, synonyms, detail, badge, number);
    }

    /** The options that fit what was typed, the best first, so that Enter takes the one that was spelled out. */
    public static <T> List<Option<T>> matching(List<Option<T>> options, String typed) {
        if (typed.isBlank()) {
            return options.stream()
                    .filter(option -> option.section != UNLISTED)
                    .sorted(Comparator.comparingInt(Option::section))
                    .toList();
        }
        String wanted = typed.strip().toLowerCase(Locale.ROOT);
        return options.stream()
                .collect(Collectors.groupingBy(option -> option.match(wanted), TreeMap::new, Collectors.toList()))
                .headMap(Match.NONE)
                .values()
                .stream()
                .flatMap(equallyGood -> equallyGood.stream().sorted(Comparator.comparingInt(Option::section)))
                .toList();
    }

    /** Word by word, so that "dep delay" finds dep_delay. */
    private Match match(String wanted) {
        String name = label.toLowerCase(Locale.ROOT);
        String others = synonyms.toLowerCase(Locale.ROOT);
        List<String> words = List.of(wanted.split(" ", -1));
        if (name.equals(wanted)) {
            return Match.LABEL;
        }
        if (List.of(others.split(", ", -1)).contains(wanted)) {
            return Match.SYNONYM;
        }
        if (name.startsWith(wanted)) {
            return Match.START_OF_LABEL;
        }
        if (words.stream().allMatch(name::contains)) {
            return Match.WORDS_IN_LABEL;
        }
        return words.stream().allMatch((name + " " + others)::contains) ? Match.WORDS_IN_SYNONYMS : Match.NONE;
    }

    /** The line as a list shows it. */
    public HBox row() {
        Label faint = Controls.label(detail, Styles.TEXT_MUTED);
        faint.setMinWidth(Region.USE_PREF_SIZE);
        HBox row = Controls.row(Controls.growing(Controls.label(label, "option-label")), faint);
        Optional.ofNullable(badge.get()).ifPresent(sign -> row.getChildren().add(0, sign));
        return row;
    }
}
