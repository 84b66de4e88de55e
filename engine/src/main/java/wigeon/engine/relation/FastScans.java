package wigeon.engine.relation;

import java.util.Optional;

/** Has a relation read fast copies. Converting, comparing and the code on show do without, and read the originals. */
public final class FastScans {
    private FastScans() {}

    /** The same rows, from each source's fast copy if it has one now. It is for use at once. */
    public static Relation in(Relation relation) {
        return relation.replace(part -> part instanceof ScanNode scan
                ? Optional.of(new ScanNode(scan.dataset().onFastCopy()))
                : Optional.empty());
    }
}
