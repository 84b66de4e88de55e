package wigeon.engine.step.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Reference;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Notice;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.words.Words;

/** The rows that reach a step, what it may look up, and what it has to say about its outcome. */
public final class Input {
    private final Relation rows;
    private final Schema schema;
    private final @Nullable Lookups lookups;
    private final Map<String, Column> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<String> notes = new ArrayList<>();
    private final List<Probe> probes = new ArrayList<>();

    /** {@code lookups} is null outside a plan, where only columns are read. */
    public Input(Relation rows, @Nullable Lookups lookups) {
        this.rows = rows;
        this.lookups = lookups;
        schema = rows.schema();
        schema.columns().forEach(column -> byName.putIfAbsent(column.name(), column));
    }

    public Relation rows() {
        return rows;
    }

    public Schema schema() {
        return schema;
    }

    public Lookups lookups() {
        return Objects.requireNonNull(lookups);
    }

    /** The column of that name, ignoring case. An empty name is a choice not yet made. */
    public Column column(String name) {
        Unfinished.unless(!name.isEmpty(), "Choose a column.");
        Column column = byName.get(name);
        if (column == null) {
            throw new ColumnGone(name);
        }
        return column;
    }

    public List<Column> columns(List<String> names) {
        return names.stream().map(this::column).distinct().toList();
    }

    public Expression value(String name) {
        return new Reference(column(name));
    }

    /** The column of that name, which must be of a type that {@code fits}; {@code needed} is like "numbers". */
    public Expression value(String name, Predicate<ColumnType> fits, String needed) {
        Column column = column(name);
        if (!fits.test(column.type())) {
            throw new Problem("This needs " + needed + ", but the type of " + Words.quoted(column.name()) + " is "
                    + column.type().label() + ". Choose another column, or change its type first.");
        }
        return new Reference(column);
    }

    /** Gives these columns for each row. */
    public Relation select(List<Output> outputs) {
        return new ProjectNode(rows, outputs);
    }

    /** Tells the user something about the step's outcome. */
    public void note(String note) {
        notes.add(note);
    }

    /** The rows that the step brings in. */
    public Relation read(RowSource other) {
        return other instanceof TableReference table
                ? lookups().table(table)
                : read(lookups().open((SourceSpec) other));
    }

    /** Passes on whatever was doubtful about reading other data, since no other part of the window shows it. */
    public Relation read(Dataset other) {
        other.notices().stream()
                .filter(notice -> notice.kind() != Notice.Kind.NOTE)
                .forEach(notice -> note(other.spec().name() + ": " + notice.message()));
        return new ScanNode(other);
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Asks something about the step's outcome that only the rows can tell. */
    public void probe(Probe probe) {
        probes.add(probe);
    }

    public List<Probe> probes() {
        return List.copyOf(probes);
    }
}
