package wigeon.engine.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wigeon.engine.schema.Derivation;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Cte;
import wigeon.engine.sql.Query;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Lookups;
import wigeon.engine.step.input.Order;
import wigeon.engine.step.input.Select;

/**
 * The steps compiled so far.
 *
 * @param origins for each column whose values are still those of a column of the main data, that column's name
 */
record Chain(List<Cte> ctes, Schema schema, Order order, Map<String, String> origins, boolean streams) {
    static Chain of(Query source, Order order) {
        Map<String, String> origins = new HashMap<>();
        source.schema().names().forEach(name -> origins.put(name, name));
        return new Chain(source.ctes(), source.schema(), order, origins, true);
    }

    Query query() {
        return new Query(ctes, schema, order.terms());
    }

    Input input(List<Derivation> ofSource, Lookups lookups) {
        List<Derivation> derivations = new ArrayList<>();
        for (Derivation derivation : ofSource) {
            nameOf(derivation.column())
                    .ifPresent(folder -> nameOf(derivation.dateColumn())
                            .ifPresent(date -> derivations.add(
                                    new Derivation(folder, date, derivation.part(), derivation.zone()))));
        }
        return new Input(query().name(), schema, order, derivations, lookups);
    }

    Chain then(String name, String comment, Select select) {
        Map<String, String> kept = new HashMap<>();
        select.copies().forEach((output, input) -> {
            if (origins.containsKey(input)) {
                kept.put(output, origins.get(input));
            }
        });
        List<Cte> longer = Stream.concat(ctes.stream(), Stream.of(new Cte(name, comment, select.sql())))
                .toList();
        return new Chain(
                longer,
                select.schema(),
                select.order(),
                kept,
                streams && select.streams() && select.order().keys().isEmpty());
    }

    Optional<String> originOf(String column) {
        return schema.find(column).map(found -> origins.get(found.name()));
    }

    private Optional<String> nameOf(String origin) {
        return schema.names().stream()
                .filter(name -> origin.equalsIgnoreCase(origins.get(name)))
                .findFirst();
    }
}
