package wigeon.engine.step.match;

import java.util.List;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Reference;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Names;
import wigeon.engine.words.Words;

/** The other rows, with more columns that hold the values which mine are compared with. */
final class Compared {
    private final Relation rows;
    private final List<Output> outputs;
    private final Names names;

    Compared(Relation rows) {
        this.rows = rows;
        outputs = Output.all(rows.schema());
        names = new Names(rows.schema().names());
    }

    /** Only the first row for each value of the keys, as they are compared, where two values may become one. */
    static JoinMatch.Sides firstOfEach(Relation rows, List<JoinNode.Key> keys) {
        Compared right = new Compared(rows);
        List<JoinNode.Key> compared = keys.stream()
                .map(key -> new JoinNode.Key(
                        key.left(), right.column(key.right().name(), key.sides().get(1)), key.test()))
                .toList();
        List<Column> groups =
                compared.stream().map(JoinNode.Key::right).distinct().toList();
        return new JoinMatch.Sides(new LimitNode(right.rows(), 1, groups), compared);
    }

    static JoinNode.Key ordered(JoinNode.Key key) {
        if (!JoinNode.Test.orders(key.left().type())) {
            throw new Problem("This needs numbers, dates or times, but the type of "
                    + Words.quoted(key.left().name()) + " is "
                    + key.left().type().label() + ". Choose another column, or change its type first.");
        }
        return key;
    }

    Column column(String like, Expression value) {
        if (value instanceof Reference reference) {
            return reference.column();
        }
        Output output = new Output(names.claim(like + "_compared"), value);
        outputs.add(output);
        return output.column();
    }

    Relation rows() {
        return outputs.size() == rows.schema().size() ? rows : new ProjectNode(rows, outputs);
    }
}
