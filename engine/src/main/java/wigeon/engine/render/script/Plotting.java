package wigeon.engine.render.script;

import java.util.List;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;

/** The grammar of graphics, as ggplot2 and plotnine each spell it. */
public interface Plotting {
    /** A column in a mapping. A {@code category} gets a place or a colour for each value, even if those are numbers. */
    String column(Column column, boolean category);

    /** A text in a mapping, which then stands in the legend. */
    String label(String text);

    String argument(String name, String value);

    String call(String function, List<String> arguments);

    String panels(Column column);

    /** A column's values in the order in which they first stand in a table. */
    String inOrder(String table, Column column, boolean reversed);

    /** The layers that bend a stack into a ring; none if there are no such. */
    List<String> ring();

    String chart(String table, Schema columns, List<Column> categories, String mapping, List<String> layers);
}
