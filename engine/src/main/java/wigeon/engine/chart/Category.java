package wigeon.engine.chart;

/**
 * A named group of rows.
 *
 * @param leftover whether it holds the missing values, or the surplus ones that were folded together
 */
public record Category(String label, boolean leftover) {
    static final Category MISSING = new Category("(missing)", true);
}
