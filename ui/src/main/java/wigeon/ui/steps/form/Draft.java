package wigeon.ui.steps.form;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A step that is being edited, or a part of one. Steps are immutable, so writing a part writes a whole new step. */
public final class Draft<T> {
    /** Takes an edit; {@code typing} is as in {@link Draft#type}, or null. */
    public interface Writer<T> {
        void write(T value, @Nullable Object typing);
    }

    private final Supplier<T> reader;
    private final Writer<T> writer;

    public Draft(Supplier<T> reader, Writer<T> writer) {
        this.reader = reader;
        this.writer = writer;
    }

    public T get() {
        return reader.get();
    }

    /** Makes an edit after which the editor is built afresh. */
    public void set(T value) {
        writer.write(value, null);
    }

    /** Makes an edit that leaves the controls alone. Edits in a row with the same {@code gesture} undo as one. */
    public void type(T value, Object gesture) {
        writer.write(value, gesture);
    }

    /** {@code with} gives the whole with a new part in it. */
    public <P> Draft<P> part(Function<T, P> part, BiFunction<T, P, T> with) {
        return new Draft<>(() -> part.apply(get()), (value, typing) -> writer.write(with.apply(get(), value), typing));
    }

    public <P extends T> Draft<P> as(Class<P> kind) {
        return part(kind::cast, (whole, value) -> value);
    }

    public static <E> Draft<E> item(Draft<List<E>> list, int index) {
        return list.part(items -> items.get(index), (items, item) -> changed(items, copy -> copy.set(index, item)));
    }

    public static <E> void add(Draft<List<E>> list, E item) {
        list.set(changed(list.get(), copy -> copy.add(item)));
    }

    public static <E> void remove(Draft<List<E>> list, int index) {
        list.set(changed(list.get(), copy -> copy.remove(index)));
    }

    private static <E> List<E> changed(List<E> items, Consumer<List<E>> change) {
        List<E> copy = new ArrayList<>(items);
        change.accept(copy);
        return copy;
    }
}
