package wigeon.engine.step.condition;

import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.schema.ColumnType;

/** The ways to compare a column. Each "not" passes exactly the rows that its opposite fails, missing values included. */
public enum Operator {
    IS("is", "is", Takes.ONE),
    IS_NOT("is not", "is not", Takes.ONE),
    MORE_THAN("is more than", "is after", Takes.ONE),
    AT_LEAST("is at least", "is on or after", Takes.ONE),
    LESS_THAN("is less than", "is before", Takes.ONE),
    AT_MOST("is at most", "is on or before", Takes.ONE),
    BETWEEN("is between", "is between", Takes.TWO),
    ONE_OF("is one of", "is one of", Takes.LIST),
    NONE_OF("is none of", "is none of", Takes.LIST),
    CONTAINS("contains", "contains", Takes.ONE),
    DOES_NOT_CONTAIN("does not contain", "does not contain", Takes.ONE),
    STARTS_WITH("starts with", "starts with", Takes.ONE),
    ENDS_WITH("ends with", "ends with", Takes.ONE),
    MISSING("is missing", "is missing", Takes.NOTHING),
    NOT_MISSING("is not missing", "is not missing", Takes.NOTHING);

    /** How many values an operator compares with. */
    public enum Takes {
        NOTHING,
        ONE,
        TWO,
        LIST
    }

    private final String label;
    private final String labelForTimes;
    private final Takes takes;

    Operator(String label, String labelForTimes, Takes takes) {
        this.label = label;
        this.labelForTimes = labelForTimes;
        this.takes = takes;
    }

    public static List<Operator> fitting(ColumnType type) {
        return Stream.of(values()).filter(operator -> operator.fits(type)).toList();
    }

    public boolean fits(ColumnType type) {
        return switch (this) {
            case IS, IS_NOT, MISSING, NOT_MISSING, ONE_OF, NONE_OF -> true;
            case MORE_THAN, AT_LEAST, LESS_THAN, AT_MOST, BETWEEN ->
                type.isNumber() || type.hasDate() || type == ColumnType.TIME;
            case CONTAINS, DOES_NOT_CONTAIN, STARTS_WITH, ENDS_WITH ->
                type == ColumnType.TEXT || type == ColumnType.OTHER;
        };
    }

    public String label(boolean forTimes) {
        return forTimes ? labelForTimes : label;
    }

    public Takes takes() {
        return takes;
    }

    /** Whether it looks for a piece of text, and so can ignore capitals. */
    public boolean searchesText() {
        return fits(ColumnType.TEXT) && !fits(ColumnType.DATE);
    }
}
