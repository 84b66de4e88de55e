package wigeon.engine.remote.server;

/**
 * A table that is opened where it is.
 *
 * @param edition see {@link ServerLink#edition}
 */
public record RemoteTable(ServerLink link, TableDescription description, long edition) {
    public boolean isOutOfDate() {
        return edition != link.edition();
    }
}
