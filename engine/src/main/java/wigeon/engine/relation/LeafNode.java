package wigeon.engine.relation;

import java.util.List;
import java.util.Map;

/** A relation whose rows are read as they stand. */
public sealed interface LeafNode extends Relation permits ScanNode, StoredNode {
    @Override
    default boolean streams() {
        return true;
    }

    @Override
    default List<Relation> inputs() {
        return List.of();
    }

    @Override
    default Relation withInputs(List<Relation> inputs) {
        return this;
    }

    @Override
    default Map<String, String> copies() {
        return Map.of();
    }
}
