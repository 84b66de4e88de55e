package wigeon.engine.remote.server;

import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;

/**
 * A table that is opened where it is.
 *
 * @param edition see {@link ServerLink#edition}
 */
public record RemoteTable(ServerLink link, TableDescription description, long edition) {
    public boolean isOutOfDate() {
        return edition != link.edition();
    }

    /** From now on, queries of this table look for NaN in each row. */
    public void noteNaN() {
        link.withNaN.add(description.from());
    }

    public boolean hasShownNaN() {
        return link.withNaN.contains(description.from());
    }

    /** Some of its rows with every column, for examples of their values. */
    public FetchedRows someRows(int count, Job job) {
        Schema texts = new Schema(description.columns().stream()
                .map(column -> new Column(column.name(), DataType.TEXT))
                .toList());
        String select = ServerColumn.requests(description.columns(), description.from());
        return link.fetch(new Request(select, texts, Long.MAX_VALUE, false).first(count), "", job);
    }
}
