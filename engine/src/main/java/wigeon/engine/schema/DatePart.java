package wigeon.engine.schema;

/** A part of a date that data can be split into folders by. */
public enum DatePart {
    YEAR("year", "year"),
    MONTH("month", "month"),
    DAY("day", "day"),
    DAY_OF_YEAR("day of year", "dayofyear");

    private final String label;
    private final String sqlFunction;

    DatePart(String label, String sqlFunction) {
        this.label = label;
        this.sqlFunction = sqlFunction;
    }

    public String label() {
        return label;
    }

    public String sqlFunction() {
        return sqlFunction;
    }
}
