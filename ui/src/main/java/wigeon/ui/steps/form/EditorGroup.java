package wigeon.ui.steps.form;

import java.util.List;
import java.util.stream.Stream;

/** The kinds that a menu shows together under one name. */
public record EditorGroup<T>(String name, List<EditorKind<T>> kinds) {

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> EditorGroup<T> of(String name, EditorKind<T>... kinds) {
        return new EditorGroup<>(name, List.of(kinds));
    }

    public static <T> List<String> names(List<EditorGroup<T>> groups) {
        return groups.stream().map(EditorGroup::name).toList();
    }

    public static <T> Stream<EditorKind<T>> kinds(List<EditorGroup<T>> groups) {
        return groups.stream().flatMap(group -> group.kinds.stream());
    }
}
