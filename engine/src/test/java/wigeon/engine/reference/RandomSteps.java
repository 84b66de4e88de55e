package wigeon.engine.reference;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Names;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Step;

/** Makes up steps on tables with missing values and hostile names, and applies each to a reference table as it goes. */
public final class RandomSteps {
    /** Each makes up one step and applies it to {@link #table}, or gives null if the columns do not suit it. */
    private static final List<Function<RandomSteps, @Nullable Step>> MAKERS = List.of(
            RandomFilters::filter,
            RandomFilters::filter,
            RandomRows::sort,
            RandomRows::sort,
            RandomRows::first,
            RandomRows::top,
            RandomRows::withoutDuplicates,
            RandomColumns::choose,
            RandomColumns::ofItsRow,
            RandomColumns::ofItsRow,
            RandomColumns::ofItsGroup,
            RandomColumns::ofItsGroup,
            RandomCalendar::any,
            RandomCalendar::any,
            RandomCalendar::any,
            RandomCleaning::change,
            RandomCleaning::replaceValues,
            RandomCleaning::correct,
            RandomCleaning::split,
            RandomCleaning::expand,
            RandomCleaning::extract,
            RandomCleaning::duplicates,
            RandomCleaning::check,
            RandomCleaning::anyColumn,
            RandomShapes::summary,
            RandomShapes::wider,
            RandomShapes::longer,
            RandomJoins::join,
            RandomJoins::join,
            RandomComparisons::compare,
            RandomJoins::append);

    private static final int MOST_ROWS = 8000;
    private static final List<String> NAMES = List.of(
            "select",
            "a\"b",
            "it's",
            "_row",
            "_place",
            "_part",
            "x]y",
            "n -- c",
            "$1",
            "mine",
            "other",
            "step_1",
            "Ünï",
            "count(*)",
            "two\nlines",
            "1",
            "a.b",
            "_select",
            "?",
            "word");

    public final Random random;
    /** The table that the steps start from. Like {@link #other}, it has a column of each kind, in their order. */
    public final ReferenceTable start;

    public final SourceSpec source;
    public final ReferenceTable other;
    public final SourceSpec otherSource;
    /** What the steps so far give. */
    public ReferenceTable table;

    private final List<Step> made = new ArrayList<>();

    public RandomSteps(long seed, int rows, Path folder) {
        random = new Random(seed);
        other = randomTable(12);
        otherSource = other.write(folder.resolve("other " + seed + ".parquet"));
        start = randomTable(rows);
        source = start.write(folder.resolve("table " + seed + ".parquet"));
        table = start;
    }

    /** The first rows have nothing missing, which is when some faults show. */
    private ReferenceTable randomTable(int size) {
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        List<CellKind> kinds = List.of(CellKind.values());
        return new ReferenceTable(
                names.subList(0, kinds.size()),
                kinds,
                IntStream.range(0, size)
                        .mapToObj(row -> kinds.stream()
                                .<@Nullable Object>map(
                                        kind -> row > size * 0.7 && random.nextInt(3) == 0 ? null : kind.value(random))
                                .toList())
                        .toList());
    }

    /** Steps from the start. {@link #table} is then what they should give. */
    public List<Step> pipeline(int length) {
        table = start;
        made.clear();
        while (made.size() < length) {
            Optional.ofNullable(
                            table.rows().size() > MOST_ROWS
                                    ? RandomRows.first(this)
                                    : any(MAKERS).apply(this))
                    .ifPresent(made::add);
        }
        return List.copyOf(made);
    }

    /** Puts a step before the one that a maker is about to give. */
    void prepare(Step step) {
        made.add(step);
    }

    public <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public int column() {
        return random.nextInt(table.names().size());
    }

    /** A column of a kind that fits; -1 if there is none. */
    public int column(Predicate<CellKind> fits) {
        List<Integer> fitting = IntStream.range(0, table.names().size())
                .filter(column -> fits.test(kind(column)))
                .boxed()
                .toList();
        return fitting.isEmpty() ? -1 : any(fitting);
    }

    public String name(int column) {
        return table.names().get(column);
    }

    public CellKind kind(int column) {
        return table.kinds().get(column);
    }

    /** It may be in use. */
    public String anyName() {
        return any(NAMES);
    }

    public String freeName(String... alsoTaken) {
        return new Names(ReferenceTable.joined(table.names(), List.of(alsoTaken))).claim(anyName());
    }
}
