package wigeon.engine.render.sql;

import wigeon.engine.expression.Cast;
import wigeon.engine.schema.DataType;
import wigeon.engine.sql.Sql;

/** Writes a {@link Cast} where DuckDB's own would round a time, or use the session's zone. */
final class CastSql {
    private CastSql() {}

    static Fragment of(Fragment value, DataType from, DataType to) {
        if (from.sqlName().equals(to.sqlName())) {
            return value;
        }
        if (from.isInstant()) {
            return of(inZone(value, from), DataType.DATE_AND_TIME, to);
        }
        if (to.isInstant()) {
            return inZone(of(value, from, DataType.DATE_AND_TIME), to);
        }
        if (to.isPlainText()) {
            Fragment text = value.cast(to);
            return from.isFloating()
                    ? Fragment.template("regexp_replace($1, '\\.0\\z', '')", text)
                    : from.places() > 0 ? Fragment.template("rtrim(rtrim($1, '0'), '.')", text) : text;
        }
        if (from.equals(DataType.NANOSECOND_DATE_AND_TIME)) {
            Fragment cut = Fragment.template(
                    "make_timestamp(epoch_ns($1) // 1000 - CAST(epoch_ns($1) % 1000 < 0 AS BIGINT))", value);
            return of(cut, DataType.DATE_AND_TIME, to);
        }
        if (from.equals(DataType.NANOSECOND_TIME)) {
            return Fragment.template("left(CAST($1 AS VARCHAR), 15)", value).cast(to);
        }
        return value.cast(to);
    }

    /** Turns a moment into what the zone's clocks show, and back. */
    private static Fragment inZone(Fragment value, DataType moment) {
        return Fragment.closed("timezone(" + Sql.text(moment.zone()) + ", " + value.sql() + ")");
    }
}
