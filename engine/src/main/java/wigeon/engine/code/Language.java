package wigeon.engine.code;

/** The languages that steps can be shown in. */
public enum Language {
    /** The SQL that PostgreSQL or Trino is sent. */
    SERVER("Server’s SQL"),
    SQL("SQL"),
    R("R"),
    PYTHON("Python");

    private final String label;

    Language(String label) {
        this.label = label;
    }

    public boolean isSql() {
        return this == SERVER || this == SQL;
    }

    public String label() {
        return label;
    }
}
