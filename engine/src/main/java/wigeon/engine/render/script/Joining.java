package wigeon.engine.render.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;

/** Writes a join, after giving the keys of both sides the same names and types. */
final class Joining {
    private final Verbs verbs;
    private final JoinNode node;

    Joining(Verbs verbs, JoinNode node) {
        this.verbs = verbs;
        this.node = node;
    }

    Pipe write(Pipe left, Pipe right) {
        Schema own = node.left().schema();
        Names names = new Names(node.schema().names());
        List<Output> mine = Output.all(own);
        List<Output> theirs = new ArrayList<>();
        for (JoinNode.Key key : node.keys()) {
            List<Expression> sides = key.sides();
            if (verbs.facts().isOverlong(key.left()) != verbs.facts().isOverlong(key.right())) {
                throw new Inexpressible(
                        "One of the keys has numbers of more than 15 digits. Change the type of both to Text.");
            }
            Column column = key.left();
            boolean merged = node.merged(column).equals(Optional.of(key));
            boolean shared = merged || (node.kind() != JoinNode.Kind.FULL && sides.get(0) instanceof Reference);
            boolean taken = theirs.stream().anyMatch(other -> other.name().equals(column.name()));
            String name = shared && !taken ? column.name() : names.claim("key");
            if (name.equals(column.name())) {
                mine.set(own.columns().indexOf(column), new Output(name, sides.get(0)));
            } else {
                mine.add(new Output(name, sides.get(0)));
            }
            theirs.add(new Output(name, sides.get(1)));
        }
        List<String> keys = theirs.stream().map(Output::name).toList();
        theirs.addAll(node.brought());
        new Projections(verbs, left, own.names()).project(mine);
        new Projections(verbs, right, node.right().schema().names()).project(theirs);
        left.then(verbs.join(node.kind(), verbs.inline(right.start(), right.verbs()), keys));
        List<String> spare = mine.stream().skip(own.size()).map(Output::name).toList();
        return spare.isEmpty() ? left : left.then(verbs.drop(spare));
    }
}
