package wigeon.engine.source;

import java.util.List;
import java.util.OptionalLong;
import wigeon.engine.schema.Derivation;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Query;

/**
 * An opened source, as it was at one moment.
 *
 * @param format the format's name, such as "CSV"
 * @param query the rows in file order; until {@code checked}, it fails on a value that does not fit its column
 * @param checked whether every value is known to fit its column
 * @param fingerprint differs whenever the files, or the way they are read, differ
 * @param derivations folder columns that a filter on a date can use to skip files
 */
public record Dataset(
        SourceSpec spec,
        String format,
        List<DataFile> files,
        Query query,
        OptionalLong rows,
        boolean checked,
        List<Notice> notices,
        List<Derivation> derivations,
        String fingerprint) {
    public Dataset {
        files = List.copyOf(files);
        notices = List.copyOf(notices);
        derivations = List.copyOf(derivations);
    }

    public Schema schema() {
        return query.schema();
    }

    public long bytes() {
        return files.stream().mapToLong(DataFile::bytes).sum();
    }

    /** A SELECT of up to {@code count} rows in file order, starting at row {@code first}, counted from 0. */
    public String slice(long first, long count) {
        return query.sql() + "\nLIMIT " + count + " OFFSET " + first;
    }
}
