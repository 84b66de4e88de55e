package wigeon.engine.step.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Sql;
import wigeon.engine.sql.Term;

/** A step's outputs together with the hidden ones that its order needs, and that order in the outputs' names. */
record Carried(List<Output> outputs, Order order) {
    /**
     * @param table what goes before the name of an input's column
     * @param place if not null, a last key that tells apart the rows made from one row
     */
    static Carried of(List<Output> visible, Order order, String table, @Nullable Term place) {
        Names names = new Names(visible.stream().map(Output::name).toList());
        List<Output> all = new ArrayList<>(visible);
        List<Order.Key> keys = new ArrayList<>();
        for (Order.Key key : order.keys()) {
            Column column = key.column();
            String name = visible.stream()
                    .filter(output -> column.equals(output.copied()))
                    .map(Output::name)
                    .findFirst()
                    .orElse(null);
            if (name == null) {
                name = names.claim(column.name().startsWith("_") ? column.name() : "_" + column.name());
                all.add(new Output(name, Term.of(column).withSql(table + Sql.name(column.name())), column));
            }
            keys.add(new Order.Key(column.named(name), key.descending()));
        }
        if (place == null) {
            return new Carried(all, new Order(keys, order.ties()));
        }
        Column number = new Column(names.claim("_place"), "BIGINT");
        all.add(Output.computed(number.name(), place));
        return new Carried(all, new Order(keys, order.ties()).settledBy(number));
    }
}
