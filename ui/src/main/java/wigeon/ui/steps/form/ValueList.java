package wigeon.ui.steps.form;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.spelling.ValueCount;
import wigeon.engine.step.recipe.Operand;
import wigeon.engine.words.Words;
import wigeon.ui.kit.DropDown;
import wigeon.ui.kit.Option;
import wigeon.ui.kit.OptionList;
import wigeon.ui.steps.ValuesModel;

/** A searchable list of a column's real values with their counts, and of other columns that could stand in for one. */
public final class ValueList {
    private static final int ROWS = 9;

    private final Form form;
    private final List<Column> sources;
    private final OptionList<Operand> list;
    private final Function<List<Option<Operand>>, List<Option<Operand>>> completing;
    private boolean complete;
    private List<ValueCount> everyValue = List.of();

    /** {@code completing} makes the options out of those for the values of {@code sources}. */
    private ValueList(
            Form form,
            List<Column> sources,
            OptionList<Operand> list,
            Function<List<Option<Operand>>, List<Option<Operand>>> completing) {
        this.form = form;
        this.sources = sources;
        this.list = list;
        this.completing = completing;
    }

    /** Lists the values of {@code source} unless it is null, then {@code columns}. */
    static void pickOne(
            Form form, Region anchor, @Nullable Column source, List<Column> columns, Consumer<Operand> picked) {
        List<Option<Operand>> others = columns.stream()
                .map(column -> Option.of(Operand.ofColumn(column.name()), column)
                        .detailed(source == null ? "" : "column")
                        .inSection(1))
                .toList();
        // A box can hold neither missing nor empty text; "is missing" and "is one of" find them.
        new ValueList(
                        form,
                        Stream.ofNullable(source).toList(),
                        new OptionList<>("Values", picked),
                        values -> Stream.concat(
                                        values.stream()
                                                .filter(value -> !Objects.toString(
                                                                value.value().value(), "")
                                                        .isEmpty()),
                                        others.stream())
                                .toList())
                .show(anchor, source == null ? columns.size() : ROWS);
    }

    /** Hands over one of the {@code wanted} values of some columns, and all their values if they were all on show. */
    public static void pickValue(
            Form form,
            Region anchor,
            List<Column> sources,
            Predicate<@Nullable String> wanted,
            BiConsumer<@Nullable String, List<ValueCount>> picked) {
        AtomicReference<ValueList> values = new AtomicReference<>();
        OptionList<Operand> list = new OptionList<>(
                "Values", value -> picked.accept(value.value(), Objects.requireNonNull(values.get()).everyValue));
        ValueList opened = new ValueList(
                form,
                sources,
                list,
                found -> found.stream()
                        .filter(each -> wanted.test(each.value().value()))
                        .toList());
        values.set(opened);
        opened.show(anchor, ROWS);
    }

    /** Stays open while the user ticks and unticks values. */
    static void tickMany(
            Form form,
            Region anchor,
            Column source,
            Supplier<List<@Nullable String>> chosen,
            Consumer<List<@Nullable String>> changed) {
        OptionList<Operand> list =
                new OptionList<>("Values", value -> chosen.get().contains(value.value()), (range, on) -> {
                    Set<@Nullable String> values = new LinkedHashSet<>(chosen.get());
                    range.stream().map(Operand::value).forEach(on ? values::add : values::remove);
                    changed.accept(new ArrayList<>(values));
                });
        new ValueList(form, List.of(source), list, values -> {
                    Set<Operand> listed = values.stream().map(Option::value).collect(Collectors.toSet());
                    return Stream.concat(
                                    chosen.get().stream()
                                            .map(ValueList::option)
                                            .filter(ticked -> !listed.contains(ticked.value())),
                                    values.stream())
                            .toList();
                })
                .show(anchor, ROWS);
    }

    /** With a sign for each space that could not be seen: at an end, beside another, or of an unusual kind. */
    public static String shown(@Nullable String value) {
        if (value == null || value.isEmpty()) {
            return value == null ? "(missing)" : "(empty text)";
        }
        return value.replaceAll("\\R", " ").replaceAll("^ | \\z| (?= )|(?<= ) |[\\t\\p{Z}&&[^ ]]", "␣");
    }

    private static Option<Operand> option(@Nullable String value) {
        return Option.of(new Operand(null, value), shown(value));
    }

    private void show(Region anchor, int rows) {
        list.setOptions(completing.apply(List.of()));
        list.searchText().subscribe(this::load);
        DropDown open = list.showAt(anchor, rows, 26);
        open.setOnHidden(hidden -> form.tools().values().stopListing());
        form.onClose(open::hide);
    }

    private void load(String search) {
        if (sources.isEmpty() || complete) {
            return;
        }
        list.setNote("Reading the values…");
        form.tools()
                .values()
                .list(
                        form.index(),
                        sources,
                        search,
                        found -> loaded(found, search),
                        failure -> list.setNote(failure.getMessage()));
    }

    private void loaded(List<ValueCount> found, String search) {
        boolean all = found.size() <= ValuesModel.MOST_VALUES;
        complete = all && search.isEmpty();
        everyValue = complete ? found : List.of();
        list.setNote(all ? "" : "The " + ValuesModel.MOST_VALUES + " commonest. Search to find others.");
        list.setOptions(completing.apply(found.stream()
                .limit(ValuesModel.MOST_VALUES)
                .map(each -> option(each.value()).detailed(Words.number(each.rows())))
                .toList()));
    }
}
