package wigeon.engine.render.script;

import java.util.List;
import java.util.Set;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.RepeatNode;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.UnnestNode;
import wigeon.engine.render.script.reading.ReadCall;
import wigeon.engine.render.script.reading.ReaderAbilities;
import wigeon.engine.schema.Column;

/** What a language says for each thing that is done to rows. Each verb is one link of a pipe, or a few. */
public interface Verbs {
    /** "R" or "Python". */
    String language();

    /** The imports and helper functions that some code needs. */
    String preamble(String code);

    Facts facts();

    /** Names that no table may have. */
    Set<String> reserved();

    ReaderAbilities reader();

    /** {@link Inexpressible} if the language would alter values of this column as it reads them. */
    default void requireHeld(ScanNode data, Column column) {}

    /** The call that opens the files, then any verbs that must follow it. */
    List<String> read(ReadCall reading, Demand demand);

    List<String> filter(Expression test);

    /** No output uses another, or a column that another replaces. All their windows have the same groups, which stay as they are. */
    List<String> mutate(List<Output> outputs);

    /** Of copies, each of a different column. */
    String select(List<Output> copies);

    String rename(List<Output> copies);

    String drop(List<String> names);

    List<String> summarise(List<Column> keys, List<Output> figures, boolean ordered);

    String sort(List<OrderKey> keys);

    List<String> limit(long count, List<Column> groups, boolean everyColumn);

    /** {@code salt} is the hash of the seed. */
    String sample(long count, long salt);

    /** The keys have the same names on both sides, and no other columns do. */
    String join(JoinNode.Kind kind, String other, List<String> keys);

    String append(List<String> others);

    /** {@code spare} is a name that no column has. */
    List<String> unpivot(List<String> kept, List<String> stacked, String namesTo, String valuesTo, String spare);

    /** From the tall summary, leaving the rows in any order. */
    List<String> widen(WideTable table);

    /** See {@link RepeatNode}. */
    List<String> repeat(Column times, String counter);

    List<String> unnest(UnnestNode node);

    /** The start of a further pipe, from the last one's name. */
    String resumed(String name);

    /** A pipe inside another's verb. */
    String inline(String start, List<String> verbs);

    /** Gives a pipe a name. {@code last} says that it is the result. */
    List<Script.Line> define(String name, Pipe pipe, boolean last);
}
