package wigeon.engine.relation;

import java.util.List;
import java.util.Map;
import wigeon.engine.schema.Schema;

/** A relation with one input. Its defaults are those of a node that only leaves out rows. */
public sealed interface UnaryNode extends Relation
        permits StepNode,
                TableNode,
                FilterNode,
                ProjectNode,
                AggregateNode,
                GroupingSetsNode,
                SortNode,
                LimitNode,
                SampleNode,
                UnpivotNode,
                RepeatNode,
                UnnestNode,
                TypedSqlNode {
    Relation input();

    Relation withInput(Relation other);

    @Override
    default Schema schema() {
        return input().schema();
    }

    @Override
    default Ordering ordering() {
        return input().ordering().through(this);
    }

    @Override
    default List<Relation> inputs() {
        return List.of(input());
    }

    @Override
    default Relation withInputs(List<Relation> inputs) {
        return withInput(inputs.get(0));
    }

    @Override
    default Map<String, String> copies() {
        return Output.copies(Output.all(schema()));
    }
}
