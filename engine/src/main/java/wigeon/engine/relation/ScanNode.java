package wigeon.engine.relation;

import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.dataset.Dataset;

/** The rows of a source, in the order of its files. */
public record ScanNode(Dataset dataset) implements LeafNode {
    @Override
    public Schema schema() {
        return dataset.schema();
    }

    @Override
    public Ordering ordering() {
        return Ordering.AS_READ;
    }

    @Override
    public RowBounds bounds() {
        return dataset.rows().isPresent() ? RowBounds.exactly(dataset.rows().getAsLong()) : RowBounds.UNKNOWN;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.scan(this);
    }

    /** The same files, unchanged and read in the same way, are equal however often they are opened. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScanNode scan
                && dataset.fingerprint().equals(scan.dataset.fingerprint())
                && dataset.query().equals(scan.dataset.query());
    }

    @Override
    public int hashCode() {
        return dataset.fingerprint().hashCode();
    }
}
