package wigeon.engine.remote.server;

/** The kinds of server that Wigeon reads. */
public enum ServerKind {
    POSTGRESQL("PostgreSQL", 5432, "database", "password"),
    TRINO("Trino", 443, "catalogue", "password or token");

    private final String label;
    private final int usualPort;
    private final String database;
    private final String secret;

    ServerKind(String label, int usualPort, String database, String secret) {
        this.label = label;
        this.usualPort = usualPort;
        this.database = database;
        this.secret = secret;
    }

    public String label() {
        return label;
    }

    public int usualPort() {
        return usualPort;
    }

    /** Its word for what holds the schemas. */
    public String database() {
        return database;
    }

    /** What it takes as proof of who the user is. */
    public String secret() {
        return secret;
    }
}
