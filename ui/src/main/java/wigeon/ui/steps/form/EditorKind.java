package wigeon.ui.steps.form;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.scene.Node;
import wigeon.engine.schema.Schema;
import wigeon.ui.kit.Option;

/**
 * One entry in a menu of steps or of new columns: what it is called, how it starts and what edits it.
 *
 * @param synonyms other words that find it, with commas between them
 * @param shortcut empty if it has none
 * @param blank makes a fresh one for the columns that reach it
 */
public record EditorKind<T>(
        String label,
        String synonyms,
        String shortcut,
        Function<Schema, ? extends T> blank,
        Predicate<T> edits,
        BiFunction<Draft<T>, Form, Node> editor) {

    public static <T, P extends T> EditorKind<T> of(
            Class<P> type,
            String label,
            String synonyms,
            Function<Schema, P> blank,
            BiFunction<Draft<P>, Form, Node> editor) {
        return new EditorKind<>(
                label, synonyms, "", blank, type::isInstance, (draft, form) -> editor.apply(draft.as(type), form));
    }

    /** The first of the kinds that edits the value. */
    public static <T> EditorKind<T> find(List<EditorGroup<T>> sections, T value) {
        return EditorGroup.kinds(sections)
                .filter(kind -> kind.edits.test(value))
                .findFirst()
                .orElseThrow();
    }

    /** The kinds as the lines of a list, each of which hands its kind to {@code picked}. */
    public static <T> List<Option<Runnable>> options(List<EditorGroup<T>> sections, Consumer<EditorKind<T>> picked) {
        return IntStream.range(0, sections.size())
                .boxed()
                .flatMap(section -> sections.get(section).kinds().stream()
                        .map(kind -> Option.<Runnable>of(() -> picked.accept(kind), kind.label)
                                .alsoCalled(kind.synonyms)
                                .inSection(section)))
                .toList();
    }

    public EditorKind<T> withShortcut(String keys) {
        return new EditorKind<>(label, synonyms, keys, blank, edits, editor);
    }

    /** For two kinds of the same type. */
    public EditorKind<T> onlyWhere(Predicate<T> test) {
        return new EditorKind<>(label, synonyms, shortcut, blank, edits.and(test), editor);
    }
}
