package wigeon.engine.source.options;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.values.TypeChoice;
import wigeon.engine.source.values.Zones;
import wigeon.engine.words.Words;

/**
 * What the user has changed about one column, as in {@code ColumnEdit.of("tailnum").withMissing("NA")}.
 *
 * @param column its name in the files
 * @param missing the values that mean missing; null for the usual markers, which count among numbers and dates only
 * @param zone for times with an offset, the zone to show them in; null for the one that the files name, or else UTC
 * @param format how it is shown; null for the currency or percent sign that the files give it, if any
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ColumnEdit(
        String column,
        @Nullable String name,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean hidden,
        @Nullable TypeChoice type,
        @Nullable Set<String> missing,
        @Nullable String zone,
        @Nullable ColumnFormat format) {
    public ColumnEdit {
        Objects.requireNonNull(column, "column");
        if (name != null && (name.isBlank() || name.indexOf(0) >= 0)) {
            throw new Problem("A column needs a name.");
        }
        if (zone != null && !Zones.isKnown(zone)) {
            throw new Problem("Wigeon does not know the time zone " + Words.quoted(zone) + ".");
        }
        name = column.equals(name) ? null : name;

        missing = missing == null ? null : Collections.unmodifiableSet(new TreeSet<>(missing));
    }

    public static ColumnEdit of(String column) {
        return new ColumnEdit(column, null, false, null, null, null, null);
    }

    public boolean changesAnything() {
        return !equals(of(column));
    }

    public ColumnEdit named(String changed) {
        return new ColumnEdit(column, changed, hidden, type, missing, zone, format);
    }

    public ColumnEdit withHidden(boolean changed) {
        return new ColumnEdit(column, name, changed, type, missing, zone, format);
    }

    public ColumnEdit withType(ColumnType changed) {
        return withType(TypeChoice.of(changed));
    }

    public ColumnEdit withType(@Nullable TypeChoice changed) {
        return new ColumnEdit(column, name, hidden, changed, missing, zone, format);
    }

    /** With no markers, every value stands for itself. */
    public ColumnEdit withMissing(String... markers) {
        return withMissing(new TreeSet<>(List.of(markers)));
    }

    public ColumnEdit withMissing(@Nullable Set<String> markers) {
        return new ColumnEdit(column, name, hidden, type, markers, zone, format);
    }

    public ColumnEdit withZone(String changed) {
        return new ColumnEdit(column, name, hidden, type, missing, changed, format);
    }

    public ColumnEdit withFormat(@Nullable ColumnFormat changed) {
        return new ColumnEdit(column, name, hidden, type, missing, zone, changed);
    }
}
